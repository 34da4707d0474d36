name: Colour Blind
type: feature
icon: prism
description: |
  Your world is black, white and grey. You see no colour at all, so you cannot tell any two hues apart except by how light or dark they are.
system:
  category: perception
  cost: -15
  narrative: true
