name: Blackmail Material
type: feature
icon: envelope
description: |
  You know something that another person badly needs kept quiet: their [Skeleton in the Closet](feature:skeleton-in-the-closet) is in your hands. Whether you ever use it against them is your own affair.

  The GM sets the value by how much the secret matters and how well it has been kept.
system:
  category: social
  pricing: points
  cost: 1
  minLevel: 10
  maxLevel: 30
  subject: text
  subjectLabel: Whose secret you hold
  repeatable: true
  narrative: true
