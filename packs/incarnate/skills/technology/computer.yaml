name: Computer
type: skill
icon: laptop
description: |
  You write programs, assemble and fix machines, and break into networks. Everyday use of a computer needs no Skill; make a check to get past a login, revive a dead drive or produce working software.
system:
  limit: intelligence
