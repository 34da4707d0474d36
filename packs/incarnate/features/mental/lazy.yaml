name: Lazy
type: feature
icon: sloth
description: |
  Given a choice, you do whatever takes the least effort, and often that is nothing. Picking a harder course takes a Will check. You can be coaxed into moving only when staying put is plainly the worse choice.
system:
  category: mental
  cost: -30
  rules:
    effort:
      {
        kind: offer,
        targets: [will],
        situation: Make an effort,
        success: You may take the harder course.,
        failure: You do whatever is easiest.,
      }
