name: Assistants
type: feature
icon: meeple-group
description: |
  Each level gives you one subordinate, up to ten: a clerk, a valet, an apprentice or the like. They live nearby, know you well and will do whatever their job and their abilities cover, though they seldom have power or pull of their own. Sketch each in a line or two; the rest can emerge in play.

  Their wages, if any, fall on your firm or institution and never on you. They may ask a favour now and then, and you are free to say no. How you treat them, and how the story turns, can add to their number or thin it.
system:
  category: social
  cost: 15
  maxLevel: 10
  narrative: true
