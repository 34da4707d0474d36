name: Mimicry
type: skill
icon: parrot-head
description: |
  You can reproduce another person's way of speaking and their little habits of gesture. Make a check to pass as them on the telephone or to give an impression that their friends would know.
system:
  limit: charisma
