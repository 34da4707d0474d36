name: Acting
type: skill
icon: drama-masks
description: |
  You make an audience believe in someone you are not, in a theatre or before a lens. The GM calls for a check when you audition or perform, and when you put on an act to deceive someone.
system:
  limit: charisma
