name: Sociology
type: skill
icon: meeple-group
description: |
  You understand how societies arrange themselves, how people act within them and why some break the rules. Make a check to map the structure of a sect or predict how a neighbourhood will take a piece of news.
system:
  limit: intelligence
