name: Absent-minded
type: feature
icon: brain-leak
description: |
  Keys, errands and engagements all slip away from you. Recalling a particular fact, such as a name, a date or an address, takes a Will check; only the basics of your own life are exempt. Expect no reminders from the GM about what you meant to do.
system:
  category: mental
  cost: -30
  rules:
    recall:
      {
        kind: offer,
        targets: [will],
        situation: Remember a detail,
        success: It comes back to you.,
        failure: It has slipped your mind.,
      }
