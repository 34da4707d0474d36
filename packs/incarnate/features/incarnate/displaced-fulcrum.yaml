name: Displaced Fulcrum
type: feature
icon: unbalanced
description: |
  Your soul comes to rest off centre, nearer to Resolution as an Advantage or nearer to Discord as a Disadvantage. Each positive level raises your Fulcrum by 5 from the usual 50, and each negative level lowers it by 5.

  Your Balance starts at this Fulcrum, moves towards it when you test your Balance, and returns to it after Resolution or Discord. [Deconstruct Destiny](ritual:deconstruct-destiny) still locks your Balance at 50.

  **Thema:** +5 for each positive level, −5 for each negative level.
system:
  category: incarnate
  cost: 25
  minLevel: -4
  maxLevel: 4
  rules:
    fulcrum: { kind: rating, targets: [fulcrum], value: 5, perLevel: true }
    thema: { kind: rating, targets: [thema], value: 5, perLevel: true }
