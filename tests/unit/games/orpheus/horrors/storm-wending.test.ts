import { describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { dice, notesOf, poolsOf, World } from "../souls";

/** The Wisp has Defense 3 and Initiative 5, and rolls 6 dice for position or 5 to abduct. */
function scene() {
  const world = new World();
  const wisp = world.add({ dexterity: 3, wits: 4 });
  const wend = (step, vitality, choices = {}, ...faces) =>
    world.act(wisp, world.horror(wisp, "storm-wending", step, vitality, choices), ...faces);
  return { world, wisp, wend };
}

describe("Storm-Wending", () => {
  it.each([
    [0, "5 feet, alone"],
    [1, "10 yards, alone"],
    [2, "100 yards, alone"],
    [3, "100 yards, with 1 passenger"],
    [4, "1000 yards, with 2 passengers"],
    [5, "10000 yards, with 4 passengers"],
  ])("at %i Vitality goes %s", (vitality, trip) => {
    const { world, wisp, wend } = scene();
    expect(notesOf(wend("jump", vitality))).toContain(`Up to ${trip}.`);
    expect(world.value(wisp, "vitality")).toBe(7 - vitality);
    expect(notesOf(scene().wend("position", vitality, {}, ...dice(6)))).toContain(`Up to ${trip}.`);
  });

  it("triples Defense for the turn of a Dodge, at 0 Vitality only", () => {
    const { world, wisp, wend } = scene();
    const foe = world.add({ strength: 5, brawl: 5 });
    const blow = () => world.preview(foe, { kind: "strike", target: wisp }).size;
    expect(refusalOf(() => wend("dodge", 1))).toBe("level");
    world.turns.set(wisp, { spent: ["dodge"] });
    expect(blow()).toBe(4);
    wend("dodge", 0);
    expect(blow()).toBe(1);
    world.advance(wisp, 3);
    expect(blow()).toBe(4);
  });

  it.each([0, 1, 2, 3, 4, 5, 6])("adds %i successes to Initiative for the next turn and no later", (successes) => {
    const { world, wisp, wend } = scene();
    wend("position", 1, {}, ...dice(6, successes));
    world.advance(wisp, 3);
    expect(world.value(wisp, "initiative")).toBe(5 + successes);
    world.advance(wisp, 3);
    expect(world.value(wisp, "initiative")).toBe(5);
  });

  it.each([
    [3, 2, 1, /100 yards.*dragged/],
    [4, 2, 2, /1000 yards.*stay behind/],
    [5, 1, 2, /10000 yards.*stay behind/],
  ])("at %i Vitality contests an abduction, %i successes against %i", (vitality, mine, theirs, upshot) => {
    const { world, wend } = scene();
    const target = world.add({ dexterity: 4, resolve: 3 });
    const card = wend("abduct", vitality, { target }, ...dice(5, mine), ...dice(7, theirs));
    expect(notesOf(card).join()).toMatch(upshot);
  });

  it("needs room for a passenger to abduct, and pays once for several", () => {
    const { world, wisp, wend } = scene();
    const targets = [world.add(), world.add()];
    expect(refusalOf(() => wend("abduct", 2, { targets }))).toBe("level");
    const card = wend("abduct", 4, { targets }, ...dice(5, 1), ...dice(4, 0), ...dice(5, 1), ...dice(4, 2));
    expect(notesOf(card).join()).toMatch(/dragged.*stay behind/);
    expect(world.value(wisp, "vitality")).toBe(3);
  });

  it("goes twice as far with Wail's Benefit", () => {
    const { world, wisp, wend } = scene();
    const banshee = world.add();
    world.act(banshee, { kind: "benefit", item: world.held(banshee, "horror", "wail")._id, target: wisp });
    expect(notesOf(wend("jump", 2))).toContain("Up to 200 yards, alone.");
  });

  it("has a Benefit that rerolls two dice of one Horror", () => {
    const { world, wisp } = scene();
    const target = world.add({ empathy: 2 });
    world.act(wisp, { kind: "benefit", item: world.held(wisp, "horror", "storm-wending")._id, target });
    const wail = world.horror(target, "wail", "calm", 2);
    expect(poolsOf(world.act(target, wail, ...dice(4, 1), 8, 8))[0].successes).toBe(3);
    expect(poolsOf(world.act(target, wail, ...dice(4, 1)))[0].successes).toBe(1);
    expect(world.value(wisp, "vitality")).toBe(6);
  });
});
