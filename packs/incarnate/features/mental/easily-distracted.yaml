name: Easily Distracted
type: feature
icon: distraction
description: |
  Your thoughts will not stay where you put them. During any lengthy task, pass a Will check for every 10 minutes of work, or your attention drifts elsewhere.
system:
  category: mental
  cost: -25
  rules:
    focus:
      {
        kind: activation,
        targets: [will],
        situation: Stay on task,
        lasts: 600,
        success: You keep at it for 10 minutes.,
        failure: Your attention drifts.,
      }
