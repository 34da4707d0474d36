name: Poltergeist
type: shade
icon: shattered-glass
description: |
  The world thwarted you, and you have not forgiven it. Some Poltergeists grumble without end and some shut themselves away, but in all of them the bitterness lies close to the surface, and things get broken when it comes out.

  **Favoured Attributes.** Strength or Wits. Add one free dot to either at creation.

  **Horrors.** You start with [Helter Skelter](horror:helter-skelter). Next comes [Congeal](horror:congeal) (tier 2, 10 experience), then [Anathema](horror:anathema) (tier 3, 15 experience, Echo 4 or more). Other Shades' Horrors are also learned in tier order, for 7, 14 and 21 experience.

  **Banned Horrors.** You can never learn [Unearthly Repose](horror:unearthly-repose), [Storm-Wending](horror:storm-wending) or [Beckon Relic](horror:beckon-relic).

  **Manifesting.** A form lasts up to a scene. The 1 Vitality form needs a maximum Vitality of at least 2, and halves your Attributes and Skills (round down, minimum 1; an untrained Skill stays at 0). The 2 Vitality form needs a maximum of at least 4, and has your full traits. Your Spite counts as high when its rating is at least your maximum Vitality − 1; this changes only how you look and sound.

  |Vitality|Form|With high Spite|
  |-|-|-|
  |0|**An unseen hand.** Silent, invisible and intangible, you move nearby things with Strength 1 and Dexterity 1 at most, enough to write, type or steer a planchette.|Your words bleed for the scene, then dry without trace.|
  |1|**A body of debris.** Loose objects gather into a rough figure that can act on the world. Whenever it is damaged, roll Resolve + Composure; on a failure it falls apart and you are incorporeal again.|The pieces whirl as if in a tornado.|
  |2|**A living likeness.** You are fully solid, and look tightly wound or downright murderous whether you mean to or not.|No change.|
system:
  favoured: [strength, wits]
  horrors: [helter-skelter, congeal, anathema]
  banned: [unearthly-repose, storm-wending, beckon-relic]
  rules:
    scatters: { kind: behaviour, behaviour: scatters }
