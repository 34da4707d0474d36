name: Invoke the Hero's Might
type: ritual
icon: muscle-up
description: |
  You take on the powers of a legendary hero or forebear. Each of your Attributes rises to 90; any that is already higher stays as it is.

  **Needs.** A full suit of bronze armour, or a costume in the same spirit, and a few grandiose words. The ritual works only on you.

  1. You make a Channel check. No past life is involved, so none modifies the check, and there is no Yoke or risk of possession.

  | Result | Effect |
  | --- | --- |
  | Feat | The might lasts 1 week, and you roll for an Epiphany as usual. |
  | Excellent | It lasts 1 day. |
  | Good | It lasts 1 hour. |
  | Basic | It lasts 1 minute. |
  | Fail | Nothing happens. |
  | Botch | You roll for a Surge as usual. |

  These are the times of an ordinary Channel, but this one does not count against the number of traits you can hold. When it ends you are spent, and must stay in bed for as long as it lasted.
system:
  cost: 35
  castingTime: A short speech
  target: none
  steps:
    invoke:
      order: 1
      label: Call on the hero
      traits: [channel]
  results:
    might:
      step: invoke
      on: [success]
      kind: channelling
      text: Hero's Might
      slug: might
  rules:
    might:
      kind: rating
      targets: [attributes]
      value: 90
      behaviour: at-least
      during: might
    spent:
      kind: behaviour
      behaviour: exhausting
      during: might
