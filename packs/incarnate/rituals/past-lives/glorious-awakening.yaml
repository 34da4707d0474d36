name: Glorious Awakening
type: ritual
icon: sunrise
description: |
  You find a past life that has lain hidden in another Incarnate's Thema and coax it awake. Very few know how, and they do it only for someone of spotless standing or in great need.

  **Needs.** A target other than yourself. The two of you spend the week beforehand shut away together, purifying yourselves with salt, smoke, ash and steam.

  1. You search for the life with a Perception check, supported by the target's Thema. This must succeed.
  2. You rouse it with a Charisma check, this time resisted by the target's Thema, since a strong one resents the intrusion.

  | Charisma result | Effect |
  | --- | --- |
  | Feat | The target gains a past life, with one level of [Consonant Incarnation](feature:consonant-incarnation). |
  | Excellent | They gain an ordinary past life. |
  | Good | They gain a past life, with one level of [Ornery Incarnation](feature:ornery-incarnation). |
  | Basic | They gain a past life, but it is a [Blocked Incarnation](feature:blocked-incarnation). |
  | Fail | No life wakes. |
  | Botch | No life wakes, and the target suffers a Surge. Its tally starts at 1, so it cannot be avoided. |

  The ritual can take someone past five lives. Each new life adds 10 to their Thema.
system:
  cost: 50
  castingTime: 1 hour, after 1 week of seclusion
  target: other
  steps:
    seek:
      order: 1
      label: Search the Thema
      traits: [perception]
      support: target:thema
    rouse:
      order: 2
      label: Rouse the life
      traits: [charisma]
      against: target:thema
  results:
    feat:
      step: rouse
      on: [feat]
      who: target
      kind: awaken
      slug: consonant-incarnation
    excellent:
      step: rouse
      on: [excellent]
      who: target
      kind: awaken
    good:
      step: rouse
      on: [good]
      who: target
      kind: awaken
      slug: ornery-incarnation
    basic:
      step: rouse
      on: [basic]
      who: target
      kind: awaken
      slug: blocked-incarnation
    fail:
      step: rouse
      on: [failure]
      kind: note
      text: No life wakes.
    surge:
      step: rouse
      on: [botch]
      who: target
      kind: surge
      value: 1
