name: Absent-minded
type: feature
icon: brain-leak
description: |
  Keys, errands and engagements all slip away from you. Recalling a particular fact, such as a name, a date or an address, takes a Will check; only the basics of your own life are exempt. Expect no reminders from the GM about what you meant to do.
system:
  category: mental
  cost: -30
