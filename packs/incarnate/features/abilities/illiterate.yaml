name: Illiterate
type: feature
icon: book-cover
description: |
  You cannot read or write to any useful degree. A signature and a few familiar signs are probably the most you can manage. Anyone without this Feature is taken to be literate.
system:
  category: abilities
  cost: -40
  narrative: true
