name: Unearthly Repose
type: horror
icon: aura
description: |
  You shine with a light that nobody wants to look away from. Take an instant action and spend 0–5 Vitality, with no roll. For a scene, the glow works on all who look at you, allies included, and you can use it in three ways. You may brighten it by paying the difference, up to 5 Vitality in all.

  - **Persuade.** Your Social rolls gain 1 die plus 1 per Vitality spent, so long as they carry no threat. At 4 or 5 Vitality, viewers grant any reasonable request.
  - **Calm (2 Vitality or more).** Anger drains away. Each turn a viewer spends gazing at you costs them a further −1 Initiative and −1 die on strenuous physical actions, down to a chance die.
  - **Beckon.** A target comes after you, willing or not. If they lose sight of you, they get a free Resolve + Composure roll to come to their senses.

  |Vitality|Persuade|You seem|A beckoned target|
  |-|-|-|-|
  |0|+1 die|Rather interesting|Comes one step closer|
  |1|+2 dice|Rather interesting|Drifts after you until something distracts them|
  |2|+3 dice|A friend to rely on|Follows until startled or touched|
  |3|+4 dice|A friend to rely on|Heeds only you, and follows until hit|
  |4|+5 dice|An intimate or a lover|Notices nothing else, and fights anyone who holds them back|
  |5|+6 dice|An intimate or a lover|Follows even into mortal danger|

  **Resisting.** A viewer who understands what you are doing may pay 1 Willpower point to roll Resolve + Composure − the Vitality you spent. The point buys the roll and adds no dice. Whoever breaks free is immune for the remainder of the scene, unless you put more Vitality into the glow.

  **Benefit.** For 1 Vitality, another spook gains +2 dice on a Horror rolled with a Social Attribute.
system:
  shade: wisp
  tier: 1
  benefit: { kind: dice, value: 2, needs: social-attribute }
  steps:
    glow: { order: 1, label: Glow, behaviours: [raisable] }
    entrance: { order: 2, label: Entrance a viewer, during: glowing }
    calm: { order: 3, label: Calm for a turn, during: glowing, least: 2 }
    beckon: { order: 4, label: Beckon a viewer, during: glowing }
    resist:
      order: 5
      label: Resist the glow
      during: entranced
      traits: [resolve, composure]
      behaviours: [resists, less-level, costs-willpower]
    lose-sight:
      order: 6
      label: Lose sight of the glow
      during: beckoned
      traits: [resolve, composure]
      behaviours: [resists]
  results:
    glowing: { step: glow, kind: effect, slug: glowing, value: 1, plus: level, ends: scene }
    glow-viewers: { step: glow, who: target, kind: effect, slug: entranced, text: Entranced, ends: scene }
    glow-low:
      step: glow
      on: [level-0, level-1]
      text: "Unthreatening Social rolls +{level + 1}. You seem rather interesting."
    glow-middle:
      step: glow
      on: [level-2, level-3]
      text: "Unthreatening Social rolls +{level + 1}. You seem a friend, and can calm."
    glow-high:
      step: glow
      on: [level-4, level-5]
      text: "Unthreatening Social rolls +{level + 1}. You can calm, and viewers grant what is reasonable."
    entrance-viewers: { step: entrance, who: target, kind: effect, slug: entranced, text: Entranced, ends: together }
    calm-viewers: { step: calm, who: target, kind: effect, slug: entranced, text: Entranced, ends: together }
    soothed: { step: calm, who: target, kind: stack, slug: soothed, text: Soothed, ends: together }
    calm-turn: { step: calm, text: "A further −1 to Initiative and to strenuous physical actions." }
    beckon-viewers: { step: beckon, who: target, kind: effect, slug: entranced, text: Entranced, ends: together }
    beckoned: { step: beckon, who: target, kind: effect, slug: beckoned, text: Beckoned, ends: together }
    beckon-0: { step: beckon, on: [level-0], text: "They come one step closer." }
    beckon-1: { step: beckon, on: [level-1], text: "They drift after you until distracted." }
    beckon-2: { step: beckon, on: [level-2], text: "They follow until startled or touched." }
    beckon-3: { step: beckon, on: [level-3], text: "They heed only you, and follow until hit." }
    beckon-4: { step: beckon, on: [level-4], text: "They notice nothing else, and fight whoever holds them back." }
    beckon-5: { step: beckon, on: [level-5], text: "They follow even into mortal danger." }
    resist-ends: { step: resist, on: [success], who: target, kind: end }
    resist-immune:
      step: resist
      on: [success]
      who: target
      kind: effect
      slug: immune
      text: "Immune to the glow at {level} Vitality"
      ends: scene
    lose-sight-ends: { step: lose-sight, on: [success], who: target, kind: end }
    lose-sight-immune:
      step: lose-sight
      on: [success]
      who: target
      kind: effect
      slug: immune
      text: "Immune to the glow at {level} Vitality"
      ends: scene
  rules:
    persuade:
      during: glowing
      targets: [social]
      except: [intimidation]
      value: 1
      perLevel: true
      situation: They see your glow and you make no threat
    languid: { during: soothed, targets: [physical], value: -1 }
    slow: { during: soothed, kind: rating, targets: [initiative], value: -1 }
