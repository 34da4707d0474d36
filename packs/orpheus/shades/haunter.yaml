name: Haunter
type: shade
icon: haunting
description: |
  Places and things have always been easier to love than people. Many Haunters were once let down or left behind, and became solitary drifters, at home anywhere and devoted to a machine, an art or an idea.

  **Favoured Attributes.** Dexterity or Intelligence. Add one free dot to either at creation.

  **Horrors.** You start with [Inhabit](horror:inhabit). Next comes [Witch's Nimbus](horror:witchs-nimbus) (tier 2, 10 experience), then [Broadband Ghost](horror:broadband-ghost) (tier 3, 15 experience, Echo 4 or more). Other Shades' Horrors are also learned in tier order, for 7, 14 and 21 experience.

  **Banned Horrors.** You can never learn [Wail](horror:wail), [Forebode](horror:forebode) or [Pandemonium](horror:pandemonium).

  **Manifesting.** A form lasts up to a scene. The 1 Vitality form needs a maximum Vitality of at least 2, and halves your Attributes and Skills (round down, minimum 1; an untrained Skill stays at 0). The 2 Vitality form needs a maximum of at least 4, and has your full traits. Your Spite counts as high when its rating is at least your maximum Vitality − 1; this changes only how you look and sound.

  |Vitality|Form|With high Spite|
  |-|-|-|
  |0|**A reflection.** You look solid in mirrors, glass and water, and are absent from the room itself. You cannot speak, but can gesture or write with [Inhabit](horror:inhabit).|Your eye sockets are hollow and shadows claw at you.|
  |1|**A shrouded figure.** You are a shape of slimy ectoplasm, your face lost behind a clinging membrane.|Dark things squirm beneath the membrane.|
  |2|**A living likeness.** You act as the living do, with all your Horrors to hand, but look pallid or sallow.|No change.|
system:
  favoured: [dexterity, intelligence]
  horrors: [inhabit, witchs-nimbus, broadband-ghost]
  banned: [wail, forebode, pandemonium]
