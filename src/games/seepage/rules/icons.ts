export const ICONS = {
  operative: "systems/incarnate/assets/icons/seepage/spy.svg",
  area: "systems/incarnate/assets/icons/seepage/radar-sweep.svg",
  skill: "systems/incarnate/assets/icons/seepage/skills.svg",
  ritual: "systems/incarnate/assets/icons/seepage/pentacle.svg",
  manifestation: "systems/incarnate/assets/icons/seepage/magic-swirl.svg",
  trait: "systems/incarnate/assets/icons/seepage/tentacle-heart.svg",
  weapon: "systems/incarnate/assets/icons/seepage/pistol-gun.svg",
  hands: "systems/incarnate/assets/icons/seepage/punch.svg",
  gear: "systems/incarnate/assets/icons/seepage/briefcase.svg",
  madness: "systems/incarnate/assets/icons/seepage/brain-freeze.svg",
  wounded: "systems/incarnate/assets/icons/seepage/bleeding-wound.svg",
};
