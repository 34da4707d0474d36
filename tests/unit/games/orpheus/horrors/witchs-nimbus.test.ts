import { describe, expect, it } from "vitest";
import { profileOf } from "../../../../../src/games/orpheus/rules/profile";
import { dice, notesOf, poolsOf, World } from "../souls";

/** The foe has Defense 2, armour 1 and 7 Health. */
function scene(vitality) {
  const world = new World();
  const haunter = world.add({ resolve: 3, composure: 3, brawl: 3, weaponry: 3, athletics: 2, stealth: 3 });
  const foe = world.add({ firearms: 3, brawl: 3 }, "living");
  world.make(foe, "armour", { rating: 1 });
  const card = world.act(haunter, world.horror(haunter, "witchs-nimbus", "kindle", vitality));
  return { world, haunter, foe, card, lethal: (uuid) => profileOf(world.character(uuid)).wounds.lethal };
}

describe("Witch's Nimbus", () => {
  it.each([
    [0, [], /spark/],
    [1, ["strike"], /\+1.*−1/],
    [2, ["strike"], /\+2.*−2/],
    [3, ["strike", "bolt"], /\+3.*10 yards/],
    [4, ["strike", "bolt", "aura"], /\+4.*10 yards.*1 lethal.* 5 feet/],
    [5, ["strike", "bolt", "aura"], /\+5.*10 yards.*2 lethal.* 10 feet/],
  ])("at %i Vitality offers %j for a scene", (vitality, steps, note) => {
    const { world, haunter, card } = scene(vitality);
    expect(notesOf(card).join()).toMatch(note);
    expect([Object.keys(world.steps(haunter)), world.value(haunter, "vitality")]).toEqual([steps, 8 - vitality]);
    world.advance(haunter, 0, "scene");
    expect(world.character(haunter).effects).toEqual([]);
  });

  it.each([
    [0, 2, "bashing"],
    [1, 3, "lethal"],
    [2, 4, "lethal"],
    [3, 5, "lethal"],
    [4, 6, "lethal"],
    [5, 7, "lethal"],
  ])("at %i Vitality makes a punch %i dice and %s, and leaves a weapon alone", (vitality, size, severity) => {
    const { world, haunter, foe } = scene(vitality);
    world.act(haunter, { kind: "manifest", form: 2 });
    const item = world.make(haunter, "weapon", { skill: "weaponry", bonus: 0 })._id;
    expect(world.preview(haunter, { kind: "strike", item, target: foe }).size).toBe(2);
    world.act(haunter, { kind: "strike", target: foe }, ...dice(size, 2));
    expect(profileOf(world.character(foe)).wounds[severity]).toBe(2);
  });

  it.each([
    ["strike", 1, 3],
    ["strike", 2, 4],
    ["strike", 3, 5],
    ["strike", 4, 6],
    ["strike", 5, 7],
    ["bolt", 3, 6],
    ["bolt", 4, 7],
    ["bolt", 5, 8],
  ])("rolls its %s at %i Vitality with %i dice, for lethal damage and no more cost", (step, vitality, size) => {
    const { world, haunter, foe, lethal } = scene(vitality);
    world.act(haunter, { ...world.steps(haunter)[step], target: foe }, ...dice(size, 3));
    expect([lethal(foe), world.value(haunter, "vitality")]).toEqual([3, 8 - vitality]);
  });

  it.each([
    [0, 5, 1],
    [1, 4, 1],
    [2, 3, 1],
    [3, 0, 0],
    [4, 0, 0],
    [5, 0, 0],
  ])("at %i Vitality rolls %i dice for Stealth", (vitality, size, successes) => {
    const { world, haunter } = scene(vitality);
    const card = world.act(haunter, { kind: "roll", traits: ["dexterity", "stealth"] }, ...dice(size, 1));
    expect(poolsOf(card)[0].successes).toBe(successes);
  });

  it.each([
    [4, 1],
    [5, 2],
  ])("at %i Vitality burns foe and friend for %i, with no roll", (vitality, damage) => {
    const { world, haunter, foe, lethal } = scene(vitality);
    const friend = world.add();
    world.act(haunter, { ...world.steps(haunter).aura, targets: [foe, friend] });
    expect([lethal(foe), world.value(friend, "vitality"), world.value(haunter, "vitality")]).toEqual([
      damage,
      7 - damage,
      8 - vitality,
    ]);
  });

  it.each([
    [0, 5],
    [1, 5],
    [2, 5],
    [3, 5],
    [4, 4],
    [5, 3],
  ])("at %i Vitality is shot at with %i dice, and punched as usual", (vitality, size) => {
    const { world, haunter, foe } = scene(vitality);
    const gun = world.make(foe, "weapon", { skill: "firearms", bonus: 0 })._id;
    expect([gun, undefined].map((item) => world.preview(foe, { kind: "strike", item, target: haunter }).size)).toEqual([
      size,
      3,
    ]);
  });

  it("replaces an earlier Nimbus", () => {
    const { world, haunter } = scene(1);
    world.act(haunter, world.horror(haunter, "witchs-nimbus", "kindle", 2));
    expect([world.pool(haunter, ["dexterity", "stealth"]), world.value(haunter, "vitality")]).toEqual([3, 5]);
  });
});

describe("Witch's Nimbus's Benefit", () => {
  function aided() {
    const world = new World();
    const [donor, target] = [world.add(), world.add({ empathy: 2 })];
    world.act(donor, { kind: "benefit", item: world.held(donor, "horror", "witchs-nimbus")._id, target });
    return { world, donor, target, running: () => world.character(target).effects.length };
  }

  it("costs 1 Vitality, and stretches two turns to 4", () => {
    const { world, donor, target, running } = aided();
    world.act(target, world.horror(target, "forebode", "glimpse", 1), ...dice(4, 1));
    world.advance(target, 11);
    expect([running(), world.value(donor, "vitality")]).toEqual([1, 6]);
    world.advance(target, 1);
    expect(running()).toBe(0);
  });

  it.each([
    ["witchs-nimbus", "kindle", [1]],
    ["broadband-ghost", "become", [1]],
  ])("stretches a scene to 2: %s", (slug, step, payments) => {
    const { world, target, running } = aided();
    for (const vitality of payments) world.act(target, world.horror(target, slug, step, vitality));
    const left = Array.from({ length: 2 }, () => {
      world.advance(target, 0, "scene");
      return running();
    });
    expect(left).toEqual([1, 0]);
  });
});
