name: Stunning
type: feature
icon: mirror-mirror
description: |
  Your beauty opens doors. Strangers are often eager to meet you and may treat you well for the first five minutes or so; after that, your looks promise nothing. For a lasting edge in your dealings with people, see [Alluring](feature:alluring).
system:
  category: physical
  cost: 15
  narrative: true
