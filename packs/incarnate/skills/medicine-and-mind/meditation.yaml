name: Meditation
type: skill
icon: meditation
description: |
  You can still your mind into a trance that rests you, benefits your body and shows you more of yourself. The GM calls for a check when you try to reach that state, as a number of Rituals demand.
system:
  limit: will
