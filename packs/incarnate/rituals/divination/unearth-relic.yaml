name: Unearth Relic
type: ritual
icon: globe
description: |
  You guide another Incarnate to a [Relic](feature:relic): a possession that one of their past lives cared for, and that still holds psychic energy.

  **Needs.** A large, accurate globe and a wooden dowsing rod with a point. You and the target sit cross-legged with the globe between you. You entrance them and turn it slowly while they hold the rod towards it.

  1. The target Channels the Perception of the life whose relic they want.
  2. You make a [Hypnosis](skill:hypnosis) check, supported by that life's Perception.

  On a success the rod comes down on the place where the relic lies. The target then sees the object, and the view widens to take in everything around it.

  | Hypnosis result | Radius of the vision |
  | --- | --- |
  | Feat | 1,000 metres |
  | Excellent | 100 metres |
  | Good | 10 metres |
  | Basic | 1 metre |
  | Fail or Botch | No vision |

  The GM may rule that there is no such relic, in which case no result brings a vision. If there is one, the GM chooses its Skill and the bonus it gives to Channel that Skill, from +10 to +50.
system:
  cost: 30
  target: other
  steps:
    channel:
      order: 1
      label: Channel the life's Perception
      who: target
      traits: [perception]
      behaviours: [channel]
    guide:
      order: 2
      label: Guide the rod
      traits: [hypnosis]
      support: life:perception
  results:
    feat:
      step: guide
      on: [feat]
      kind: note
      text: If there is a relic, the target sees all within 1,000 metres of it.
    excellent:
      step: guide
      on: [excellent]
      kind: note
      text: If there is a relic, the target sees all within 100 metres of it.
    good:
      step: guide
      on: [good]
      kind: note
      text: If there is a relic, the target sees all within 10 metres of it.
    basic:
      step: guide
      on: [basic]
      kind: note
      text: If there is a relic, the target sees all within 1 metre of it.
    fail:
      step: guide
      on: [failure]
      kind: note
      text: No vision comes.
