name: Panhandling
type: skill
icon: receive-money
description: |
  You can persuade passers-by to part with their change. The GM calls for a check when you beg for the price of a meal, a bed or a ticket home.
system:
  limit: charisma
