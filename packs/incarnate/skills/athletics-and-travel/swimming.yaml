name: Swimming
type: skill
icon: pool-dive
description: |
  Ordinary swimming takes neither this Skill nor a check. The GM calls for it when the shore is a long way off or the water itself is the danger: a flood, a rip current, a winter sea.
system:
  limit: agility
