name: Instruction
type: skill
icon: teacher
description: |
  You have the knack of passing on what you know. The GM calls for a check when you train a pupil, give a lecture or must make a hard idea clear in a hurry.
system:
  limit: charisma
