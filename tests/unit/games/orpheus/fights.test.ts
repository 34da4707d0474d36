import { beforeEach, describe, expect, it } from "vitest";
import { profileOf } from "../../../../src/games/orpheus/rules/profile";
import { rulebook } from "../../../../src/games/orpheus/rules/rulebook";
import { refusalOf, scripted } from "../../dice";
import { dice, World } from "./souls";

const [MINUTE, DAY] = [60, 86_400];
const FIGHTER = { strength: 5, dexterity: 4, brawl: 3, weaponry: 4, firearms: 2, athletics: 3 };

let world, thug, target;
beforeEach(() => {
  world = new World();
  thug = world.add(FIGHTER, "living");
  target = world.add({ dexterity: 3, wits: 3 }, "living");
  for (const uuid of [thug, target]) world.turns.set(uuid, { spent: [] });
});

const strike = (weapon, choices, by = thug) => ({
  kind: "strike",
  attacks: true,
  target,
  item: weapon && world.make(by, "weapon", weapon)._id,
  ...choices,
});
const sizeOf = (action) => world.preview(thug, action).size;
const hit = (action, successes, by = thug) => world.act(by, action, ...dice(world.preview(by, action).size, successes));
const hurt = (severity, points) => world.act(target, { kind: "harm", harm: "direct", formula: `${points}`, severity });
function track() {
  const { bashing, lethal, aggravated } = profileOf(world.character(target)).wounds;
  return [bashing, lethal, aggravated];
}

describe("initiative", () => {
  it("is a die, which adds no other, with Dexterity and Composure, and is kept for the fight", () => {
    expect(scripted(rulebook.initiative(world.character(thug), world), 10).line.die).toBe(16);
    expect(scripted(rulebook.initiative(world.character(thug), world, { die: 3, spent: [] })).line.die).toBe(9);
  });
});

describe("an attack", () => {
  it.each([
    ["brawl", 7],
    ["weaponry", 8],
    ["athletics", 6],
    ["firearms", 8],
  ])("with %s and 2 weapon dice against Defense 3 is %i, less worn armour", (skill, size) => {
    const action = strike({ skill, bonus: 2 });
    world.make(target, "armour", { rating: 4, worn: false });
    expect(sizeOf(action)).toBe(size);
    world.make(target, "armour", { rating: 2, worn: true });
    expect(sizeOf(action)).toBe(size - 2);
  });

  it.each([
    [undefined, 2, [2, 0, 0]],
    [undefined, 0, [0, 0, 0]],
    [{ skill: "weaponry", severity: "lethal" }, 3, [0, 3, 0]],
    [{ skill: "firearms", severity: "aggravated" }, 1, [0, 0, 1]],
  ])("with %j and %i successes wounds %j", (weapon, successes, wounds) => {
    hit(strike(weapon), successes);
    expect(track()).toEqual(wounds);
  });

  it.each([1, 2, 3])("gains %i from a burst, if the weapon fires them", (burst) => {
    expect([3, 0].map((most) => sizeOf(strike({ skill: "firearms", bonus: 0, burst: most }, { burst })))).toEqual([
      6 + burst,
      6,
    ]);
  });

  it.each([8, 9, 10])("has its weapon's %i-again", (again) => {
    expect(world.preview(thug, strike({ again })).again).toBe(again);
  });

  it("meets twice the Defense of one who dodges, unless it is gunfire", () => {
    world.turns.set(target, { spent: ["dodge"] });
    expect([sizeOf(strike()), sizeOf(strike({ skill: "firearms", bonus: 0 }))]).toEqual([2, 6]);
  });

  it("cannot be made while dodging, with fists or with a Horror", () => {
    const spook = world.add();
    world.turns.set(spook, { spent: ["dodge"] });
    const actions = [{ kind: "strike" }, world.horror(spook, "wail", "attack", 2, { target })];
    expect(actions.map((action) => refusalOf(() => world.preview(spook, action)))).toEqual(["dodging", "dodging"]);
  });

  it("meets 2 more Defense for a turn, for a point of Willpower", () => {
    world.act(target, { kind: "brace" });
    expect([sizeOf(strike()), world.value(target, "willpower")]).toEqual([3, 3]);
    world.advance(target, 3);
    expect(sizeOf(strike())).toBe(5);
  });

  it("meets 1 less Defense for each earlier attacker in the turn, down to none", () => {
    const sizes = [1, 2, 3, 4].map(() => {
      hit(strike(), 0, world.add(FIGHTER, "living"));
      return sizeOf(strike());
    });
    expect([sizes, sizeOf(strike(undefined, { target: world.add() }))]).toEqual([[6, 7, 8, 8], 6]);
    world.advance(target, 3);
    expect(sizeOf(strike())).toBe(5);
  });

  it("meets less Defense after an attack on several targets", () => {
    const banshee = world.add({ empathy: 2 });
    const action = world.horror(banshee, "wail", "attack", 2, { attacks: true, target: thug, targets: [thug, target] });
    world.act(banshee, action, ...dice(8));
    expect(sizeOf(strike())).toBe(6);
  });
});

describe("matter and gauze", () => {
  beforeEach(() => {
    target = world.add();
    world.turns.set(target, { spent: [] });
  });

  it.each([
    ["unseen", undefined, false, 1],
    ["insubstantial", { kind: "pass" }, false, 0],
    ["a trace", { kind: "manifest", form: 0 }, false, 1],
    ["solid", { kind: "manifest", form: 2 }, false, 4],
    ["unseen", undefined, true, 4],
    ["insubstantial", { kind: "pass" }, true, 4],
  ])("two shots of 2 at a spook who is %s (%j, ghostly: %s) take %i Vitality", (_name, first, ghostly, lost) => {
    if (first) world.act(target, first);
    const before = world.value(target, "vitality");
    for (let shot = 0; shot < 2; shot++) hit(strike({ skill: "firearms", ghostly }), 2);
    expect([before - world.value(target, "vitality"), track()]).toEqual([lost, [0, 0, 0]]);
  });

  it("a spook hits other spooks in full, and the living only once manifested", () => {
    const spook = world.add(FIGHTER);
    const punch = () => hit(strike(undefined, { target: thug }), 2, spook);
    hit(strike(), 3, spook);
    expect([world.value(target, "vitality"), refusalOf(punch)]).toEqual([4, "intangible"]);
    world.act(spook, { kind: "manifest", form: 2 });
    punch();
    expect(world.value(thug, "health")).toBe(5);
  });
});

describe("wounds", () => {
  it.each([
    ["bashing", 7, "injured"],
    ["lethal", 6, "injured"],
    ["lethal", 7, "dying"],
    ["bashing", 14, "dying"],
    ["aggravated", 7, "dead"],
    ["lethal", 14, "dead"],
  ])("%s %i in 7 boxes means %s", (severity, points, status) => {
    hurt(severity, points);
    expect(world.character(target).statuses).toEqual([status]);
  });

  it.each([
    ["bashing", 15 * MINUTE],
    ["lethal", 2 * DAY],
    ["aggravated", 7 * DAY],
  ])("%s heal one every %i seconds", (severity, span) => {
    hurt(severity, 4);
    const health = [span - 1, 1, 2 * span, 9 * span].map((seconds) => {
      world.advance(target, seconds);
      return world.value(target, "health");
    });
    expect([health, world.character(target).statuses]).toEqual([[3, 4, 6, 7], []]);
  });

  it("heal mildest first, through one long wait", () => {
    hurt("aggravated", 1);
    hurt("lethal", 2);
    hurt("bashing", 2);
    world.advance(target, 4 * DAY + 30 * MINUTE - 1);
    expect(track()).toEqual([0, 1, 1]);
    world.advance(target, 1);
    expect(track()).toEqual([0, 0, 1]);
  });

  it.each([
    ["bashing", "lethal", [6, 1, 0]],
    ["lethal", "aggravated", [0, 6, 1]],
    ["lethal", "bashing", [0, 6, 1]],
  ])("that fill the track with %s, and then take one %s, are %j", (first, second, wounds) => {
    hurt(first, 7);
    hurt(second, 1);
    expect(track()).toEqual(wounds);
  });

  it("that overflowed heal as what they became", () => {
    hurt("bashing", 9);
    world.advance(target, DAY);
    expect(track()).toEqual([0, 2, 0]);
  });

  it("do not heal for the dying, until they are treated", () => {
    hurt("lethal", 7);
    world.advance(target, 30 * DAY);
    expect(track()).toEqual([0, 7, 0]);
    world.harm(target, -1);
    world.advance(target, 2 * DAY);
    expect(track()).toEqual([0, 5, 0]);
  });
});
