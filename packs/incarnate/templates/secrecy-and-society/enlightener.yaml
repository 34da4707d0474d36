name: Enlightener
type: template
icon: candle-flame
description: |
  To you there are no ordinary people, only Incarnates who are still asleep. Rousing them is your calling, and you go about it with a tutor's patience and a visionary's certainty.

  The message can give offence on both sides: to those who never asked to be woken, and to those who thought themselves a chosen few.
