name: Deaf
type: feature
icon: hearing-disabled
description: |
  You have no hearing, so any Perception check that relies on it fails without a roll. Spoken conversation can be hard work, and the GM may apply −10 to checks that depend on it.
system:
  category: perception
  cost: -60
  rules:
    hearing: { kind: check, behaviour: force-fail, targets: [perception], situation: Relies on hearing }
    speech:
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
        situation: Spoken conversation,
      }
