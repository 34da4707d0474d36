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
