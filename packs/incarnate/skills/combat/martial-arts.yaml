name: Martial Arts
type: skill
icon: high-kick
description: |
  You are trained to fight with empty hands, in any style of striking or grappling. An unarmed attack is a check with this Skill, resisted by the target's Agility, and your Strength modifier applies to the damage.
system:
  limit: agility
