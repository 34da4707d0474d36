name: Easily Distracted
type: feature
icon: distraction
description: |
  Your thoughts will not stay where you put them. During any lengthy task, pass a Will check for every 10 minutes of work, or your attention drifts elsewhere.
system:
  category: mental
  cost: -25
