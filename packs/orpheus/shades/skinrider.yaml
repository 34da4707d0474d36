name: Skinrider
type: shade
icon: puppet
description: |
  You need to be in charge, of minds and bodies alike. That drive makes some Skinriders inspiring commanders and mentors, and makes petty tyrants of others.

  **Favoured Attributes.** Presence or Resolve. Add one free dot to either at creation.

  **Horrors.** You start with [Puppetry](horror:puppetry). Next comes [Juggernaut](horror:juggernaut) (tier 2, 10 experience), then [Contaminate](horror:contaminate) (tier 3, 15 experience, Echo 4 or more). Other Shades' Horrors are also learned in tier order, for 7, 14 and 21 experience.

  **Banned Horrors.** None are known.

  **Manifesting.** A form lasts up to a scene. The 1 Vitality form needs a maximum Vitality of at least 2, and halves your Attributes and Skills (round down, minimum 1; an untrained Skill stays at 0). The 2 Vitality form needs a maximum of at least 4, and has your full traits. Your Spite counts as high when its rating is at least your maximum Vitality − 1; this changes only how you look and sound.

  |Vitality|Form|With high Spite|
  |-|-|-|
  |0|**A borrowed body.** By touching a mortal you speak freely through their mouth, or move them clumsily for up to one turn with Strength 1 and Dexterity 1 at most.|The host gets white eyes, split skin, wild hair and an inhuman voice.|
  |1|**A web of mist.** Glowing silver strands and fog trace your self-image, which nobody would take for a living person.|The strands turn black and greasy, and dark veins spread from blotches.|
  |2|**A living likeness.** You look human, as you picture yourself rather than exactly as your body is, with fragile skin and prominent veins.|No change.|
system:
  favoured: [presence, resolve]
  horrors: [puppetry, juggernaut, contaminate]
