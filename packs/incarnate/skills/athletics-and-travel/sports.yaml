name: Sports
type: skill
icon: soccer-kick
description: |
  Choose one sport, in which you are trained for serious amateur or professional competition; each further sport is a separate Skill. A friendly game needs no check. Make one when a match, a selection or a wager rides on your play.
system:
  limit: agility
  specialised: true
