name: Alluring
type: feature
icon: charm
description: |
  You draw people in without meaning to. Charisma and related checks gain +5 with adults who are attracted to your sex, provided the situation is not hostile. If you play up your charms, the GM may raise the bonus as far as +20.

  The attention can bring trouble, not least from jealous partners.
system:
  category: physical
  cost: 30
