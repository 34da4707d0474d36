name: Orator's Voice
type: feature
icon: public-speaker
description: |
  People want to believe a voice like yours, and its richness may not be wholly natural. Add +10 to a check whenever the way you sound bears on the outcome.
system:
  category: abilities
  cost: 25
  rules:
    voice:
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
        value: 10,
        situation: Your voice matters,
      }
