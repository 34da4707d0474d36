name: Literature
type: skill
icon: book-pile
description: |
  You have read widely in verse and prose. Make a check to trace a quotation, catch an allusion or recognise an author by their style.
system:
  limit: intelligence
