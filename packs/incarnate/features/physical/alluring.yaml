name: Alluring
type: feature
icon: charm
description: |
  You draw people in without meaning to. Charisma and related checks gain +5 with adults who are attracted to your sex, provided the situation is not hostile. If you play up your charms, the GM may raise the bonus as far as +20.

  The attention can bring trouble, not least from jealous partners.
system:
  category: physical
  cost: 30
  rules:
    charm:
      {
        kind: check,
        targets: [charisma, charisma-skills],
        value: 5,
        situation: Attracted to you and not hostile,
        times: 4,
      }
