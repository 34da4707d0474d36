name: Twin Concordance
type: feature
icon: gemini
description: |
  Long ago your Thema forked, and another living Incarnate carries the other branch. You share a Destiny, a Frailty and at least one past life. Whatever you are to each other, your twin will almost always help you as far as they can.

  - **Sensing.** With a Perception check, at any time, you learn your twin's direction, rough distance and general mood, and whether they are awake.
  - **Danger.** When your twin is in peril, the GM makes a Perception check for you. A success alerts you; an Excellent or a Feat tells you exactly what threatens them.
  - **Channelling.** You can channel your twin's traits as you would a past life's. Their Will supports the check and you take on their Disadvantages, but there is no check for possession.
  - **Lending.** While your twin channels one of your traits, you cannot use it yourself.

  **Thema:** +2.
system:
  category: incarnate
  cost: 60
  rules:
    twin: { kind: behaviour, behaviour: twin }
    sense:
      {
        kind: offer,
        targets: [perception],
        situation: Sense your twin,
        success: "You know their direction, rough distance and mood, and whether they are awake.",
        failure: You sense nothing of your twin.,
      }
    danger:
      {
        kind: offer,
        targets: [perception],
        behaviour: secret,
        situation: Sense danger to your twin,
        success: "You know they are in danger, and on an Excellent or a Feat exactly what it is.",
        failure: No warning reaches you.,
      }
    thema: { kind: rating, targets: [thema], value: 2 }
