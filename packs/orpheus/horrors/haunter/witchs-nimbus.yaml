name: Witch's Nimbus
type: horror
icon: lightning-helix
description: |
  Energy, most often flame or lightning, crawls over your gauze. Kindling it takes an instant action and 0–5 Vitality, with no roll, and it burns for a scene. Its damage is always lethal. It strengthens your unarmed blows but does nothing for a melee weapon.

  - **Strike:** Strength + Brawl + attack bonus − the target's Defense and armour.
  - **Bolt (3 Vitality or more):** Dexterity + Athletics + attack bonus − the target's armour, out to 10 yards.

  |Vitality|Attack bonus|Your Stealth|Also|
  |-|-|-|-|
  |0|None|Unchanged|A candle-sized spark, good for reading or starting a fire|
  |1|+1 die|−1 die||
  |2|+2 dice|−2 dice||
  |3|+3 dice|Always fails|You can throw bolts|
  |4|+4 dice|Always fails|An aura deals 1 lethal within 5 feet; ranged attacks on you take −1 die|
  |5|+5 dice|Always fails|An aura deals 2 lethal within 10 feet; ranged attacks on you take −2 dice|

  A higher row keeps the abilities of the lower ones, but its numbers replace theirs. The aura burns everyone inside it once a turn, friend or foe.

  **Benefit.** For 1 Vitality, another spook's Horror lasts twice as long.
system:
  shade: haunter
  tier: 2
  benefit: { kind: duration, value: 2 }
  steps:
    kindle: { order: 1, label: Kindle }
    strike:
      {
        order: 2,
        label: Nimbus strike,
        during: nimbus,
        least: 1,
        traits: [strength, brawl],
        behaviours: [attack, close, manifests],
      }
    bolt:
      {
        order: 3,
        label: Nimbus bolt,
        during: nimbus,
        least: 3,
        traits: [dexterity, athletics],
        behaviours: [attack, add-level, manifests],
      }
    aura: { order: 4, label: Burn those in the aura, during: nimbus, least: 4, behaviours: [reflexive, manifests] }
  results:
    nimbus: { step: kindle, kind: effect, slug: nimbus, plus: level, ends: scene }
    spark: { step: kindle, on: [level-0], text: "A spark, enough for reading or starting a fire." }
    glow:
      {
        step: kindle,
        on: [level-1, level-2],
        text: "Brawl attacks are lethal and gain +{level}. Stealth takes −{level}.",
      }
    blaze:
      {
        step: kindle,
        on: [level-3, level-4, level-5],
        text: "Brawl attacks and bolts are lethal and gain +{level}. Bolts reach {10 + reach} yards. Stealth fails.",
      }
    aura-4:
      {
        step: kindle,
        on: [level-4],
        text: "Each turn, 1 lethal to all within {5 + reach} feet. Ranged attacks on you take −1.",
      }
    aura-5:
      {
        step: kindle,
        on: [level-5],
        text: "Each turn, 2 lethal to all within {10 + reach} feet. Ranged attacks on you take −2.",
      }
    struck: { step: strike, on: [success], who: target, kind: lethal, plus: successes }
    shot: { step: bolt, on: [success], who: target, kind: lethal, plus: successes }
    burnt-4: { step: aura, on: [level-4], who: target, kind: lethal, value: 1 }
    burnt-5: { step: aura, on: [level-5], who: target, kind: lethal, value: 2 }
  rules:
    # Broadband Ghost's touch has a Nimbus bonus of its own, and the two do not add up.
    brawl:
      {
        during: nimbus,
        pick: from-1,
        targets: [brawl-attack],
        except: [energy-touch],
        value: 1,
        perLevel: true,
        behaviour: lethal,
      }
    stealth-1: { during: nimbus, pick: level-1, targets: [stealth], value: -1 }
    stealth-2: { during: nimbus, pick: level-2, targets: [stealth], value: -2 }
    stealth-3: { during: nimbus, pick: from-3, targets: [stealth], behaviour: force-fail }
    glare-4: { during: nimbus, pick: level-4, targets: [ranged-attack], value: -1, behaviour: on-others }
    glare-5: { during: nimbus, pick: level-5, targets: [ranged-attack], value: -2, behaviour: on-others }
