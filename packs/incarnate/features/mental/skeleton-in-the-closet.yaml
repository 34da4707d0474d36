name: Skeleton in the Closet
type: feature
icon: skeleton
description: |
  There is something in your life that must not come out, because the scandal would do you real harm. Any secret will do if it is grave enough. The GM sets the value according to what you are hiding.
system:
  category: mental
  pricing: points
  cost: -1
  minLevel: 10
  maxLevel: 30
  subject: text
  subjectLabel: Your secret
  repeatable: true
  yoke: never
  narrative: true
