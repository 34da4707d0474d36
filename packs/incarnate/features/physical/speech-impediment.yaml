name: Speech Impediment
type: feature
icon: chat-bubble
description: |
  A stammer, a heavy lisp or something similar makes your words harder to follow. When a check depends on speaking clearly, it takes −10. Bring it into your portrayal where you can.
system:
  category: physical
  cost: -15
  rules:
    clarity:
      {
        kind: check,
        targets:
          [
            charisma,
            charisma-skills,
            browbeat,
            debate,
            hypnosis,
            interrogation,
            language,
            law,
            poetry,
            politics,
            psychology,
            ventriloquism,
          ],
        value: -10,
        situation: Needs clear speech,
      }
