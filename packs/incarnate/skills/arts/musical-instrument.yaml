name: Musical Instrument
type: skill
icon: violin
description: |
  Choose one kind of instrument, such as the cello, the trumpet or the sitar; each further kind is a separate Skill. Make a check when you play to move an audience, win a place or get through a demanding piece.
system:
  limit: charisma
  specialised: true
