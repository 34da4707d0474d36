name: Fortune Telling
type: skill
icon: crystal-ball
description: |
  You practise the arts of divination, such as casting horoscopes, throwing runes and laying out the tarot. The GM calls for a check when you give a reading of what lies ahead or interpret someone else's.
system:
  limit: intelligence
