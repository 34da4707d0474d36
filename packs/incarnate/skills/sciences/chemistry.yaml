name: Chemistry
type: skill
icon: erlenmeyer
description: |
  You know how elements and compounds behave, and can both make and identify them. The GM calls for a check when you test an unknown residue, predict a reaction or synthesise something in the laboratory.
system:
  limit: intelligence
