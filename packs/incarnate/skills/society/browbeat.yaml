name: Browbeat
type: skill
icon: fist
description: |
  You get your way by making it plain that you could hurt someone. Make a check when you menace a person into talking, paying or stepping aside.
system:
  limit: strength
