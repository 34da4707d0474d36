name: Steward
type: template
icon: shepherds-crook
description: |
  Several lifetimes give you a longer view than any human can have, and you hold that it puts Incarnates under an obligation. Humans are not your kind, and for that very reason they are in your care.

  You shield them from harm, share what the centuries have taught you and step between those too close to a quarrel to see round it.
