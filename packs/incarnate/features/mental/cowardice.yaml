name: Cowardice
type: feature
icon: chicken
description: |
  Make a Will check whenever your life might be in danger, or you believe it is. If you fail, you bolt or stand rooted to the spot, whichever suits the moment. Every fight calls for this check, and so do quieter perils, such as a crumbling ledge or a meeting with a known killer.
system:
  category: mental
  cost: -40
  rules:
    nerve:
      { kind: offer, targets: [will], situation: Face danger, success: Your nerve holds., failure: You bolt or freeze. }
