name: Bribery
type: skill
icon: pay-money
description: |
  You can offer a payment for an improper favour without anyone having to call it that. The GM calls for a check when you try to buy a clerk's help or a guard's inattention, and to do it discreetly.
system:
  limit: charisma
