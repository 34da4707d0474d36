name: Genetics
type: skill
icon: dna2
description: |
  You can read what is written in DNA and devise therapies that act on it. The GM calls for a check when you test a claim of kinship, screen for an inherited disorder or prepare a gene treatment.
system:
  limit: intelligence
