name: Polymath
type: feature
icon: bookshelf
description: |
  You have picked up a little of nearly everything. Without spending CP, you can use any Skill you have had some exposure to at a rating of 25. If an ordinary untrained attempt (normally the limiting Attribute −25) would be better, use that instead.

  Technology you have never met and languages you have never come across are not covered. Nor is the 25 a head start: to train a Skill properly, you pay its whole price from nothing.
system:
  category: abilities
  cost: 80
  rules:
    dabble: { kind: behaviour, behaviour: dabbler, value: 25 }
