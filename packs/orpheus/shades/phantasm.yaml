name: Phantasm
type: shade
icon: sleepy
description: |
  You always lived more in your imagination than in the world, whether as an artist, a visionary, a zealot or a quiet daydreamer. Now your fancies can enter other minds, waking or asleep. They never become solid, but they can console, instruct or unhinge, and your hand in them is so hard to spot that Orpheus's researchers never identified your kind.

  **Favoured Attributes.** Presence or Manipulation. Add one free dot to either at creation.

  **Horrors.** You start with [Bedlam](horror:bedlam). Next comes [Sandman](horror:sandman) (tier 2, 10 experience), then [Dream-Walker](horror:dream-walker) (tier 3, 15 experience, Echo 4 or more). Other Shades' Horrors are also learned in tier order, for 7, 14 and 21 experience.

  **Banned Horrors.** You can never learn [Inhabit](horror:inhabit), [Witch's Nimbus](horror:witchs-nimbus) or [Broadband Ghost](horror:broadband-ghost).

  **Manifesting.** A form lasts up to a scene. The 1 Vitality form needs a maximum Vitality of at least 2, and halves your Attributes and Skills (round down, minimum 1; an untrained Skill stays at 0). The 2 Vitality form needs a maximum of at least 4, and has your full traits. Your Spite counts as high when its rating is at least your maximum Vitality − 1; this changes only how you look and sound.

  |Vitality|Form|With high Spite|
  |-|-|-|
  |0|**A shadow.** You are a flat silhouette that nobody casts, easily overlooked while silent. You can whisper brief sentences and use all your powers on the living, but cannot move objects.|No change.|
  |1|**A standing shadow.** You are dim, see-through and plainly a ghost. You speak at full volume in a hollow voice, and still cannot move objects.|No change.|
  |2|**A living likeness.** You are solid and look as you did in life, tinged by how you see yourself.|Your voice stays hollow and you melt into deep shade.|
system:
  favoured: [presence, manipulation]
  horrors: [bedlam, sandman, dream-walker]
  banned: [inhabit, witchs-nimbus, broadband-ghost]
