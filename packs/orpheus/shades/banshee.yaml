name: Banshee
type: shade
icon: ghost
description: |
  You feel what others feel and sense where it is leading. No Shade is more ruled by empathy and insight, which makes comforters of many Banshees and stern judges of the rest.

  **Favoured Attributes.** Presence or Wits. Add one free dot to either at creation.

  **Horrors.** You start with [Wail](horror:wail). Next comes [Forebode](horror:forebode) (tier 2, 10 experience), then [Pandemonium](horror:pandemonium) (tier 3, 15 experience, Echo 4 or more). Other Shades' Horrors are also learned in tier order, for 7, 14 and 21 experience.

  **Banned Horrors.** You can never learn [Helter Skelter](horror:helter-skelter), [Congeal](horror:congeal) or [Anathema](horror:anathema).

  **Manifesting.** A form lasts up to a scene. The 1 Vitality form needs a maximum Vitality of at least 2, and halves your Attributes and Skills (round down, minimum 1; an untrained Skill stays at 0). The 2 Vitality form needs a maximum of at least 4, and has your full traits. Your Spite counts as high when its rating is at least your maximum Vitality − 1; this changes only how you look and sound.

  |Vitality|Form|With high Spite|
  |-|-|-|
  |0|**A voice.** Unseen and unable to touch anything, you speak freely in far-off whispers that come from every side.|It giggles like a child or sinks to a demonic growl.|
  |1|**An apparition.** You float in half-transparent tatters of brilliant white.|You are more ragged still, with long white hair and a shark's black eyes and teeth.|
  |2|**A living likeness.** You talk and act as the living do, yet seem buoyant, as though under water.|No change.|
system:
  favoured: [presence, wits]
  horrors: [wail, forebode, pandemonium]
  banned: [helter-skelter, congeal, anathema]
