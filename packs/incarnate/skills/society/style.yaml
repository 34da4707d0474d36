name: Style
type: skill
icon: bow-tie
description: |
  You know what fashionable people are wearing, saying and doing this season, and you have the manners to pass among them. Make a check to dress for an occasion or to seem at home at an exclusive party.
system:
  limit: charisma
