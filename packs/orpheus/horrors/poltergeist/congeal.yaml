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
