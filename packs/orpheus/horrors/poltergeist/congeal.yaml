name: Congeal
type: horror
icon: shard-sword
description: |
  You harden some of your gauze into a tool or a weapon. Take an instant action and spend 0–5 Vitality; it keeps its shape for a scene and manifests when you do. Because it is still you, nobody can disarm you of it, and it vanishes if you try to put it down or hand it over.

  Most shapes need no roll. One that must be exact, such as the key to a given lock, takes Manipulation + Crafts. The GM sets a modifier for its intricacy and how well you know it: +2 dice for your own car key, say, or −3 dice for a security pass card.

  |Vitality|Typical shapes|Attack|Damage|Range|Also|
  |-|-|-|-|-|-|
  |0|Toughened fists|+1 die|Bashing|||
  |1|Knuckleduster, knife, lock pick, key|+1 die|Lethal|5 yards||
  |2|Club, short sword, throwing knives|+2 dice|Lethal|10 yards|Up to 4 projectiles|
  |3|Crowbar, axe, pistol|+3 dice|Lethal|15 yards|Guns fire single shots|
  |4|Shotgun, greatsword|+4 dice|Lethal|20 yards|Guns fire short bursts|
  |5|Assault rifle, great axe|+5 dice|Lethal|25 yards|Guns fire medium and long bursts; 9-again|

  Range applies to projectile weapons only. Single shots never run out, but four short bursts, two medium or one long will empty a gun, and a fresh magazine costs 1 Vitality.

  **Benefit.** For 1 Vitality, another spook gains +3 dice on the next attack they roll with a Horror.
system:
  shade: poltergeist
  tier: 2
  benefit: { kind: dice, value: 3, needs: attack }
  steps:
    weapon: { order: 1, label: Shape a weapon or tool }
    exact: { order: 2, label: Shape an exact tool, least: 1, traits: [manipulation, crafts] }
    fists:
      {
        order: 3,
        label: Punch,
        during: weapon,
        most: 0,
        traits: [strength, brawl],
        modifier: 1,
        behaviours: [attack, close],
      }
    knuckles:
      {
        order: 4,
        label: Punch,
        during: weapon,
        least: 1,
        most: 1,
        traits: [strength, brawl],
        behaviours: [attack, close, add-level],
      }
    strike:
      {
        order: 5,
        label: Strike,
        during: weapon,
        least: 1,
        most: 4,
        traits: [strength, weaponry],
        behaviours: [attack, close, add-level],
      }
    strike-best:
      {
        order: 6,
        label: Strike,
        during: weapon,
        least: 5,
        traits: [strength, weaponry],
        behaviours: [attack, close, add-level, nine-again],
      }
    throw:
      {
        order: 7,
        label: Throw,
        during: weapon,
        least: 1,
        most: 4,
        traits: [dexterity, athletics],
        behaviours: [attack, defended, add-level],
      }
    throw-best:
      {
        order: 8,
        label: Throw,
        during: weapon,
        least: 5,
        traits: [dexterity, athletics],
        behaviours: [attack, defended, add-level, nine-again],
      }
    shoot:
      {
        order: 9,
        label: Shoot,
        during: weapon,
        least: 3,
        most: 4,
        traits: [dexterity, firearms],
        behaviours: [attack, add-level],
      }
    shoot-best:
      {
        order: 10,
        label: Shoot,
        during: weapon,
        least: 5,
        traits: [dexterity, firearms],
        behaviours: [attack, add-level, nine-again],
      }
    short:
      {
        order: 11,
        label: Short burst,
        during: weapon,
        least: 4,
        most: 4,
        traits: [dexterity, firearms],
        modifier: 1,
        behaviours: [attack, add-level],
      }
    short-best:
      {
        order: 12,
        label: Short burst,
        during: weapon,
        least: 5,
        traits: [dexterity, firearms],
        modifier: 1,
        behaviours: [attack, add-level, nine-again],
      }
    medium:
      {
        order: 13,
        label: Medium burst,
        during: weapon,
        least: 5,
        traits: [dexterity, firearms],
        modifier: 2,
        behaviours: [attack, add-level, nine-again],
      }
    long:
      {
        order: 14,
        label: Long burst,
        during: weapon,
        least: 5,
        traits: [dexterity, firearms],
        modifier: 3,
        behaviours: [attack, add-level, nine-again],
      }
    reload: { order: 15, label: Reload for 1 Vitality, during: weapon, least: 4 }
    dissolve: { order: 16, label: Let it go, during: weapon }
  results:
    weapon-0: { step: weapon, on: [level-0], text: "Toughened fists: +1 die, bashing." }
    weapon-1: { step: weapon, on: [level-1], text: "+1 die, lethal. Range {5 + reach} yards." }
    weapon-2:
      { step: weapon, on: [level-2], text: "+2 dice, lethal. Range {10 + reach} yards, with up to 4 projectiles." }
    weapon-3:
      { step: weapon, on: [level-3], text: "+3 dice, lethal. Range {15 + reach} yards. Guns fire single shots." }
    weapon-4:
      { step: weapon, on: [level-4], text: "+4 dice, lethal. Range {20 + reach} yards. Guns can fire short bursts." }
    weapon-5:
      {
        step: weapon,
        on: [level-5],
        text: "+5 dice, lethal, 9-again. Range {25 + reach} yards. Guns can fire any burst.",
      }
    weapon-made: { step: weapon, kind: stack, slug: weapon, text: Congealed weapon or tool, ends: scene }
    exact-made: { step: exact, on: [success], kind: stack, slug: tool, text: Congealed tool, ends: scene }
    exact-failure: { step: exact, on: [failure], text: "The shape is not right." }
    fists-wounds: { step: fists, on: [success], who: target, kind: bashing, plus: successes }
    knuckles-wounds: { step: knuckles, on: [success], who: target, kind: lethal, plus: successes }
    strike-wounds: { step: strike, on: [success], who: target, kind: lethal, plus: successes }
    strike-best-wounds: { step: strike-best, on: [success], who: target, kind: lethal, plus: successes }
    throw-wounds: { step: throw, on: [success], who: target, kind: lethal, plus: successes }
    throw-best-wounds: { step: throw-best, on: [success], who: target, kind: lethal, plus: successes }
    shoot-wounds: { step: shoot, on: [success], who: target, kind: lethal, plus: successes }
    shoot-best-wounds: { step: shoot-best, on: [success], who: target, kind: lethal, plus: successes }
    short-wounds: { step: short, on: [success], who: target, kind: lethal, plus: successes }
    short-ammunition: { step: short, text: "Uses a quarter of the magazine." }
    short-best-wounds: { step: short-best, on: [success], who: target, kind: lethal, plus: successes }
    short-best-ammunition: { step: short-best, text: "Uses a quarter of the magazine." }
    medium-wounds: { step: medium, on: [success], who: target, kind: lethal, plus: successes }
    medium-ammunition: { step: medium, text: "Uses half of the magazine." }
    long-wounds: { step: long, on: [success], who: target, kind: lethal, plus: successes }
    long-ammunition: { step: long, text: "Uses the whole magazine." }
    reload-cost: { step: reload, kind: lose-vitality, value: 1 }
    reload-full: { step: reload, text: "The magazine is full." }
    dissolve-ends: { step: dissolve, kind: end }
  rules:
    familiar: { targets: [shape-an-exact-tool], value: 2, situation: A simple shape that you know well }
    intricate: { targets: [shape-an-exact-tool], value: -3, situation: An intricate or high-security shape }
