name: Streetwise
type: skill
icon: hoodie
description: |
  You know who runs the criminal side of a town, and how to behave in its roughest quarters. Make a check to find a seller of contraband, learn whose territory you are on or drink in the wrong bar without standing out.
system:
  limit: charisma
