name: Bargain
type: skill
icon: shaking-hands
description: |
  You know when to press, when to yield and when to walk away. The GM calls for a check when you haggle over a price or work out the terms of an agreement.
system:
  limit: charisma
