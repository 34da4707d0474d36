import { beforeEach, describe, expect, it } from "vitest";
import { refusalOf } from "../../dice";
import { dice, notesOf, poolsOf, World } from "./souls";

const CLIMB = ["strength", "athletics"];
const CHARM = ["presence", "persuasion"];
const roll = (traits, choices) => ({ kind: "roll", traits, ...choices });

let world;
beforeEach(() => {
  world = new World();
});

describe("a pool", () => {
  it.each([
    ["occult", 1],
    ["athletics", 3],
    ["persuasion", 3],
  ])("of Wits 4 and untrained %s is %i", (skill, size) => {
    expect(world.pool(world.add({ wits: 4 }), ["wits", skill])).toBe(size);
  });

  it("is the chance die once it is empty", () => {
    const [pool] = poolsOf(world.act(world.add(), roll(["wits", "occult"]), 1));
    expect(pool).toMatchObject({ size: 0, degree: "dramatic" });
  });

  it("gains a die from a specialty that is ticked, in that Skill alone", () => {
    const spook = world.add({ athletics: 2, brawl: 2 });
    world.make(spook, "specialty", { skill: "athletics" }, "Climbing");
    const ticks = { [world.preview(spook, roll(CLIMB)).situations[0].id]: 1 };
    expect(world.pool(spook, CLIMB)).toBe(4);
    expect([world.pool(spook, CLIMB, { ticks }), world.pool(spook, ["strength", "brawl"], { ticks })]).toEqual([5, 4]);
  });

  it("takes modifiers and resistance", () => {
    expect(world.pool(world.add({ athletics: 2 }), CLIMB, { modifier: 3, against: 2 })).toBe(5);
  });

  it("gains each helper's successes as dice", () => {
    const [leader, ...helpers] = [3, 2, 1].map((athletics) => world.add({ athletics }));
    const card = world.act(leader, roll(CLIMB, { helpers }), ...dice(4, 2), ...dice(3, 1), ...dice(8));
    expect(poolsOf(card).map(({ size }) => size)).toEqual([4, 3, 8]);
  });

  it.each([
    [2, 1, "won"],
    [1, 1, "tied"],
    [1, 3, "lost"],
  ])("with %i successes against %i has %s a contest", (ours, theirs, result) => {
    const action = roll(CLIMB, { contested: true, against: 3 });
    expect(notesOf(world.act(world.add({ athletics: 2 }), action, ...dice(4, ours), ...dice(3, theirs)))).toEqual([
      result,
    ]);
  });

  it.each([
    [4, 6],
    [5, 5],
    [6, 4],
    [7, 3],
    [9, 3],
  ])("of 6, with %i wounds in 7 boxes, is %i", (points, size) => {
    const mortal = world.add({ athletics: 4 }, "living");
    world.act(mortal, { kind: "harm", harm: "direct", formula: `${points}`, severity: "bashing" });
    expect(world.pool(mortal, CLIMB)).toBe(size);
  });

  it.each([
    [5, 3, 3],
    [4, 4, 4],
    [1, 1, 2],
    [5, 0, 1],
  ])("of Strength %i and Athletics %i is %i in the one-point form", (strength, athletics, size) => {
    const spook = world.add({ strength, athletics });
    world.act(spook, { kind: "manifest", form: 1 });
    expect(world.pool(spook, CLIMB)).toBe(size);
  });

  it.each([0, 2])("is whole in the %i-point form", (form) => {
    const spook = world.add({ athletics: 4 });
    world.act(spook, { kind: "manifest", form });
    expect(world.pool(spook, CLIMB)).toBe(6);
  });
});

describe("Willpower", () => {
  const push = (uuid, more) => refusalOf(() => world.act(uuid, roll(CLIMB, { willpower: true, ...more }), ...dice(7)));

  it("buys three dice for as long as it lasts", () => {
    const spook = world.add({ athletics: 2, resolve: 1, composure: 1 });
    expect([push(spook), push(spook), push(spook)]).toEqual(["not refused", "not refused", "willpower"]);
  });

  it("is spent once in a turn of a fight, unless the GM waives that", () => {
    const [spook, ally] = [world.add({ athletics: 2 }), world.add({ athletics: 2 })];
    for (const uuid of [spook, ally]) world.turns.set(uuid, { spent: [] });
    expect([push(spook), push(spook), push(ally)]).toEqual(["not refused", "willpowerTurn", "not refused"]);
    expect(refusalOf(() => world.act(spook, { kind: "brace" }))).toBe("willpowerTurn");
    expect(push(spook, { waived: true })).toBe("not refused");
    world.advance(spook, 3);
    expect([push(spook), world.value(spook, "willpower")]).toEqual(["not refused", 1]);
  });

  it("counts the point that recalls a Skill as the turn's", () => {
    const spook = world.add({ athletics: 2 });
    const rules = { recall: { kind: "behaviour", behaviour: "recall" } };
    world.make(spook, "merit", { rules, level: 1, memories: ["drive"] });
    world.turns.set(spook, { spent: [] });
    world.act(spook, roll(["dexterity", "drive"], { recall: true }), ...dice(3));
    expect(push(spook)).toBe("willpowerTurn");
  });

  it("cannot both buy a roll and add dice to it", () => {
    const spook = world.add({ athletics: 2 });
    const steps = { strain: { traits: CLIMB, behaviours: ["costs-willpower"] } };
    const action = { kind: "horror", item: world.make(spook, "horror", { steps })._id, step: "strain", vitality: 0 };
    world.turns.set(spook, { spent: [] });
    expect(refusalOf(() => world.preview(spook, { ...action, willpower: true }))).toBe("willpowerTurn");
  });

  it.each([
    ["vice", 2],
    ["virtue", 4],
  ])("returns through a %s, from 1 to %i", (which, left) => {
    const spook = world.add({ athletics: 2 });
    for (let count = 0; count < 3; count++) push(spook);
    world.act(spook, { kind: "indulge", in: which });
    expect(world.value(spook, "willpower")).toBe(left);
  });
});

describe("Spite and Stains", () => {
  function stained(morality, levels) {
    const spook = world.add({ morality, presence: 5, persuasion: 5, intimidation: 5, athletics: 4 });
    for (const level of levels) world.make(spook, "stain", { level, maxLevel: 3 });
    return spook;
  }

  it.each([
    [10, [], 10, 11],
    [7, [1, 1, 1], 10, 10],
    [6, [1, 1, 1, 1], 9, 9],
    [5, [3, 2], 8, 8],
    [5, [3], 10, 8],
    [2, [3, 3, 2], 4, 4],
    [1, [3], 5, 3],
    [1, [3, 3, 3], 0, 3],
  ])(
    "at Morality %i with Stains %j leave %i of 10 Social dice on spooks, and %i on mortals",
    (morality, levels, dead, living) => {
      const spook = stained(morality, levels);
      const aims = [{ target: world.add() }, { audience: "spooks" }, { target: world.add({}, "living") }];
      expect(aims.map((aim) => world.pool(spook, CHARM, aim))).toEqual([dead, dead, living]);
    },
  );

  it("do not spare Intimidation among spooks", () => {
    expect(world.pool(stained(5, [3, 2]), ["presence", "intimidation"], { audience: "spooks" })).toBe(8);
  });

  it("mean nothing to the living", () => {
    expect(world.pool(world.add({ morality: 1, persuasion: 3 }, "living"), CHARM)).toBe(5);
  });

  it.each([
    [6, 6],
    [7, 5],
    [8, 5],
    [9, 5],
  ])("at rating %i leave %i of 6 dice, and all on a reflexive roll", (rating, size) => {
    const spook = stained(10 - rating, []);
    expect([world.pool(spook, CLIMB), world.pool(spook, CLIMB, { reflexive: true })]).toEqual([size, 6]);
  });

  it("at rating 7 take a die from a Horror that is not reflexive, whatever traits it rolls", () => {
    const spook = stained(3, []);
    const { _id } = world.make(spook, "horror", { steps: { travel: { traits: ["wits", "composure"] } } });
    expect(world.preview(spook, { kind: "horror", item: _id, step: "travel", vitality: 0 }).size).toBe(3);
  });

  it.each([
    [1, 5],
    [0, 3],
  ])("at rating 8, after %i successes to resist, leave %i dice against Spectres for the scene", (successes, size) => {
    const spook = stained(2, []);
    const target = world.add({ nature: "spectre" });
    world.act(spook, { kind: "resist" }, ...dice(4, successes));
    expect([world.pool(spook, CLIMB, { target }), world.pool(spook, CLIMB)]).toEqual([size, 5]);
    expect(refusalOf(() => world.act(spook, { kind: "resist" }))).toBe("onceAScene");
    world.advance(spook, 0, "scene");
    expect(world.pool(spook, CLIMB, { target })).toBe(5);
  });
});

it("takes wounds off a feat of strength, and not off a roll to resist", () => {
  const mortal = world.add({}, "living");
  world.harm(mortal, 6);
  expect([world.pool(mortal, ["strength", "stamina"]), world.pool(mortal, ["resolve", "stamina"])]).toEqual([2, 4]);
});

it("counts a concealed Merit without naming it or offering its situations", () => {
  const spook = world.add({ occult: 2 });
  const rules = {
    always: { targets: ["occult"], value: 1 },
    tick: { targets: ["occult"], value: 2, situation: "Cursed" },
  };
  world.make(spook, "merit", { rules, concealed: true }, "Cursed locket");
  const pool = world.preview(spook, { kind: "roll", traits: ["wits", "occult"] });
  expect(pool.size).toBe(5);
  expect(JSON.stringify(pool)).not.toContain("Cursed");
});
