name: Possession Prone
type: feature
icon: body-swapping
description: |
  Your past lives find the door to your body unlatched. Their Will checks for possession gain +50, even if that takes the rating past 100, which widens their chance of the Feat they need by five points.

  Once possessed, you take −20 on the Will check you make each scene to regain control.

  You cannot also have [Possession Resistance](feature:possession-resistance) (house rule).
system:
  category: incarnate
  cost: -40
  rules:
    open: { kind: check, targets: [possession], value: 50 }
    regain: { kind: check, targets: [regain], value: -20 }
    excludes: { kind: exclude, targets: [possession-resistance] }
