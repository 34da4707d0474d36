name: Vulgar
type: feature
icon: bad-breath
description: |
  Your mouth is foul and your manners are worse. Getting through a scene without saying or doing something coarse takes a Will check.
system:
  category: mental
  cost: -15
