name: Pacifist
type: feature
icon: peace-dove
description: |
  Attacking anyone takes a Will check, even when you are defending yourself. You do all you can to stay out of fights. If a plan is likely to end in violence or puts innocent lives at risk, you refuse any part in it and work peacefully to prevent it.
system:
  category: mental
  cost: -50
  rules:
    attack:
      {
        kind: offer,
        targets: [will],
        situation: Bring yourself to attack,
        success: You may attack.,
        failure: You cannot raise your hand.,
      }
