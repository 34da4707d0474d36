name: Behemoth
type: feature
icon: giant
description: |
  Your Strength and Endurance each gain +10, which counts towards damage and hit points but does not raise the limits on your Skills. You are built on a huge scale: no crowd hides you, and strangers give you room.

  You may add [Tall](feature:tall), [Obese](feature:obese) or both. You cannot also be [Inconspicuous](feature:inconspicuous).
system:
  category: physical
  cost: 50
  rules:
    size: { kind: rating, targets: [strength, endurance], value: 10 }
    inconspicuous: { kind: exclude, targets: [inconspicuous] }
