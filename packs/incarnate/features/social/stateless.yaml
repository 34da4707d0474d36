name: Stateless
type: feature
icon: passport
description: |
  No country counts you as a citizen, either because none ever did or because yours has vanished from the map. You have no official standing anywhere and no homeland obliged to take you back. Only now and then does that work in your favour.
system:
  category: social
  cost: -15
  narrative: true
