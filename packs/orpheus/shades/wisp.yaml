name: Wisp
type: shade
icon: spark-spirit
description: |
  You love an audience and can lead one anywhere. Wisps are the outgoing tricksters of the dead, who get by on charm, wit and showmanship and take very little to heart.

  **Favoured Attributes.** Dexterity or Presence. Add one free dot to either at creation.

  **Horrors.** You start with [Unearthly Repose](horror:unearthly-repose). Next comes [Storm-Wending](horror:storm-wending) (tier 2, 10 experience), then [Beckon Relic](horror:beckon-relic) (tier 3, 15 experience, Echo 4 or more). Other Shades' Horrors are also learned in tier order, for 7, 14 and 21 experience.

  **Banned Horrors.** You can never learn [Puppetry](horror:puppetry), [Juggernaut](horror:juggernaut) or [Contaminate](horror:contaminate).

  **Manifesting.** A form lasts up to a scene. The 1 Vitality form needs a maximum Vitality of at least 2, and halves your Attributes and Skills (round down, minimum 1; an untrained Skill stays at 0). The 2 Vitality form needs a maximum of at least 4, and has your full traits. Your Spite counts as high when its rating is at least your maximum Vitality − 1; this changes only how you look and sound.

  |Vitality|Form|With high Spite|
  |-|-|-|
  |0|**A light.** You are a faint, alluring orb of white or yellow. You cannot speak, but can manage tiny effects such as tripping a switch or misting a pane.|The light shades to red or violet.|
  |1|**A blur.** You are recognisably yourself, though your features swim.|You darken to the greys of an old photograph.|
  |2|**A living likeness.** You pass for alive, graceful and faintly lit from within, and can use your Horrors.|No change.|
system:
  favoured: [dexterity, presence]
  horrors: [unearthly-repose, storm-wending, beckon-relic]
  banned: [puppetry, juggernaut, contaminate]
