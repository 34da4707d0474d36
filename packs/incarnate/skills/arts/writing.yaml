name: Writing
type: skill
icon: fountain-pen
description: |
  You produce prose fit to publish, invented or factual. Make a check when a novel, an article or a memoir must satisfy an editor or stay with its readers.
system:
  limit: intelligence
