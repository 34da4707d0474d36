import { beforeEach, describe, expect, it } from "vitest";
import { seeming } from "../../../../src/games/orpheus/rules/profile";
import { refusalOf } from "../../dice";
import { dice, notesOf, partOf, World } from "./souls";

const HOUR = 3600;

let world, spook;
beforeEach(() => {
  world = new World();
  spook = world.add({ investigation: 2, athletics: 4 });
});

const vitality = (uuid = spook) => world.value(uuid, "vitality");
const points = (uuid = spook) => [vitality(uuid), world.value(uuid, "willpower")];
const refusal = (action, uuid = spook) => refusalOf(() => world.act(uuid, action));
const isGone = (uuid) => world.character(uuid).statuses.includes("dead");

describe("Vitality", () => {
  it("cannot be overspent, unless the GM waives that", () => {
    world.harm(spook, 6);
    expect([refusal({ kind: "manifest", form: 2 }), ...points()]).toEqual(["vitality", 1, 4]);
    world.act(spook, { kind: "manifest", form: 2, waived: true });
    expect(points()).toEqual([3, 3]);
  });

  it.each([
    [5, 5],
    [1, 7],
  ])("after a loss of %i is brought to %i by burning Willpower", (lost, left) => {
    world.harm(spook, lost);
    world.act(spook, { kind: "burn" });
    expect(points()).toEqual([left, 3]);
  });

  it("is not burnt for when full, nor by the living", () => {
    expect([refusal({ kind: "burn" }), refusal({ kind: "burn" }, world.add({}, "living"))]).toEqual([
      "full",
      "spooksOnly",
    ]);
  });

  it.each([
    [2, 5, 6],
    [5, 2, 7],
  ])("given %i at a time leaves the donor %i and the other %i, and draws Spectres", (given, ours, theirs) => {
    const target = world.add();
    world.harm(target, 3);
    expect(notesOf(world.act(spook, { kind: "donate", target, points: given }))).toContain("noticed");
    expect([vitality(), vitality(target)]).toEqual([ours, theirs]);
  });

  it("is given only to another spook with room, out of what the donor has", () => {
    const hurt = world.add();
    world.harm(hurt, 1);
    const targets = [spook, world.add({}, "living"), world.add(), hurt];
    expect(targets.map((target) => refusal({ kind: "donate", target, points: 8 }))).toEqual([
      "another",
      "spooksOnly",
      "full",
      "vitality",
    ]);
  });

  it.each([
    [7, "drones"],
    [6, "both"],
    [5, "both"],
    [4, "spectres"],
    [1, "spectres"],
  ])("at %i is noticed by %s", (left, seenBy) => {
    world.harm(spook, 7 - left);
    expect(seeming(world.character(spook)).seenBy).toBe(seenBy);
  });
});

describe("at zero Vitality", () => {
  function spent(ratings) {
    const uuid = world.add(ratings);
    while (world.value(uuid, "willpower")) world.harm(uuid, 20);
    return uuid;
  }

  it.each([7, 20])("after %i damage, one Willpower burns for 3", (damage) => {
    world.harm(spook, damage);
    expect(points()).toEqual([3, 3]);
  });

  it("Willpower burns even if the turn's point is spent", () => {
    world.turns.set(spook, { spent: [] });
    world.act(spook, { kind: "brace" });
    world.harm(spook, 7);
    expect(points()).toEqual([3, 2]);
  });

  it.each([
    [0, [8], 1, false],
    [1, [], 0, true],
  ])("without Willpower, a maximum of 4 can tap or let go: choice %i", (place, faces, left, gone) => {
    const uuid = spent({ echo: 1 });
    const { choices } = partOf(world.harm(uuid, 3), "offer");
    expect([...points(uuid), isGone(uuid)]).toEqual([0, 0, false]);
    world.act(uuid, choices[place].action, ...faces);
    expect([vitality(uuid), isGone(uuid)]).toEqual([left, gone]);
  });

  it.each([{ echo: 1, resolve: 1 }, { morality: 10 }])("without Willpower, a spook with %j dissipates", (ratings) => {
    const uuid = spent(ratings);
    expect([partOf(world.harm(uuid, 3), "offer"), isGone(uuid)]).toEqual([undefined, true]);
  });

  it("the living, who never had any, burn nothing", () => {
    const target = world.add({}, "living");
    const results = { drain: { step: "drain", kind: "lose-vitality", who: "target", value: 1 } };
    const { _id } = world.make(spook, "horror", { steps: { drain: {} }, results });
    world.act(spook, { kind: "horror", item: _id, step: "drain", vitality: 0, target });
    expect(world.value(target, "willpower")).toBe(4);
  });
});

describe("rest", () => {
  const rest = () => world.act(spook, { kind: "rest" });
  const after = (seconds) => {
    world.advance(spook, seconds);
    return vitality();
  };
  beforeEach(() => {
    world.harm(spook, 4);
    rest();
  });

  it("gives a point every eight hours, up to the maximum", () => {
    expect([8 * HOUR - 1, 1, 16 * HOUR, 80 * HOUR].map(after)).toEqual([3, 4, 6, 7]);
  });

  it.each([
    ["getting up", rest],
    ["a Horror", () => world.act(spook, world.horror(spook, "wail", "calm", 0), 2)],
    ["an attack", () => world.act(spook, { kind: "strike" }, 2)],
  ])("is paused by %s, and goes on from there", (_name, interrupt) => {
    after(5 * HOUR);
    interrupt();
    expect(after(24 * HOUR)).toBe(3);
    rest();
    expect([3 * HOUR - 1, 1].map(after)).toEqual([3, 4]);
  });

  it.each([true, false])("starts over after a loss (paused first: %s)", (paused) => {
    after(5 * HOUR);
    if (paused) rest();
    world.harm(spook, 1);
    rest();
    expect([8 * HOUR - 1, 1].map(after)).toEqual([2, 3]);
  });
});

describe("manifesting", () => {
  it.each([0, 1, 2])("form %i costs as much, and lasts the scene", (form) => {
    world.act(spook, { kind: "manifest", form });
    expect([vitality(), world.character(spook).effects.length]).toEqual([7 - form, 1]);
    world.advance(spook, 0, "scene");
    expect(world.character(spook).effects).toEqual([]);
  });

  it.each([
    [1, 0, "not refused"],
    [1, 1, "tooFaint"],
    [2, 1, "not refused"],
    [3, 2, "tooFaint"],
    [4, 2, "not refused"],
  ])("with a maximum of %i, form %i: %s", (fixedVitality, form, result) => {
    expect(refusal({ kind: "manifest", form }, world.add({ fixedVitality }))).toBe(result);
  });

  it.each([
    [8, "warm"],
    [7, "human"],
    [6, "dead"],
  ])("fully with %i left looks %s", (left, looks) => {
    expect(notesOf(world.act(world.add({ fixedVitality: left + 2 }), { kind: "manifest", form: 2 }))).toContain(looks);
  });

  it.each([
    [3, []],
    [2, [-1]],
    [1, [-2]],
  ])("with %i left offers the penalties %j", (left, penalties) => {
    world.act(spook, { kind: "manifest", form: 0 });
    world.harm(spook, 7 - left);
    const { size, situations } = world.preview(spook, { kind: "roll", traits: ["strength", "athletics"] });
    expect([size, situations.map(({ value }) => value)]).toEqual([6, penalties]);
  });
});

describe("passing through matter", () => {
  const after = (...kinds) => {
    for (const kind of kinds) world.act(spook, { kind });
    return vitality();
  };

  it("costs 1 for a whole scene", () => {
    expect(after("pass", "pass", "struck")).toBe(6);
    world.advance(spook, 0, "scene");
    expect(after("pass")).toBe(5);
  });

  it("costs 1 a turn unwillingly", () => {
    world.turns.set(spook, { spent: [] });
    expect(after("struck", "struck")).toBe(6);
    world.advance(spook, 3);
    expect(after("struck")).toBe(5);
  });
});

describe("reading another spook", () => {
  function read(action, ...faces) {
    const target = world.add({ echo: 2, resolve: 1, virtue: "Hope", vice: "Envy" });
    world.give(target, "shade", "banshee");
    world.give(target, "lament", "spirit");
    world.harm(target, 1);
    const { parts } = world.act(spook, { ...action, target }, ...faces);
    return parts.filter(({ kind }) => kind === "note").map(({ text }) => text.values.value);
  }

  it.each([
    [0, []],
    [1, ["3"]],
    [5, ["3"]],
  ])("Dead-eyes rolls Wits + Investigation + Echo, and %i successes show %j", (successes, facts) => {
    expect(read({ kind: "dead-eyes" }, ...dice(8, successes))).toEqual(facts);
  });

  it.each([0, 1, 3, 5])("Soulseeker loses their Echo and Resolve, and %i successes show as many facts", (successes) => {
    expect(read({ kind: "soulseeker" }, ...dice(5, successes))).toEqual(
      ["3", "4", "Banshee", "Spirit", "Hope"].slice(0, successes),
    );
  });

  it("Soulseeker shows the wanted facts first", () => {
    expect(read({ kind: "soulseeker", wanted: ["vice", "shade"] }, ...dice(5, 2))).toEqual(["Envy", "Banshee"]);
  });

  it("is not for the living", () => {
    expect(refusal({ kind: "dead-eyes", target: spook }, world.add({}, "living"))).toBe("spooksOnly");
  });
});

it("gives a drone no Dead-eyes", () => {
  expect(refusalOf(() => world.act(world.add({ nature: "drone" }), { kind: "dead-eyes" }))).toBe("drone");
});
