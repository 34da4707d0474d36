import { describe, expect, it } from "vitest";
import { dice, notesOf, poolsOf, World } from "../souls";

/** The viewer has 8 Willpower, 6 Initiative and 6 dice to run. */
function scene(vitality) {
  const world = new World();
  const wisp = world.add({ persuasion: 2, intimidation: 2 });
  const viewer = world.add({ resolve: 4, composure: 4, athletics: 4 }, "living");
  const glow = (level) => world.act(wisp, world.horror(wisp, "unearthly-repose", "glow", level, { target: viewer }));
  const card = glow(vitality);
  const aim = (step, target = viewer) => world.act(wisp, { ...world.steps(wisp)[step], target });
  const vigour = () => [world.value(viewer, "initiative"), world.pool(viewer, ["strength", "athletics"])];
  const bonuses = (traits) => world.preview(wisp, { kind: "roll", traits }).situations.map(({ value }) => value);
  return { world, wisp, viewer, glow, card, aim, vigour, bonuses };
}

describe("Unearthly Repose", () => {
  it.each([
    [0, 1, /interesting/],
    [1, 2, /interesting/],
    [2, 3, /friend/],
    [3, 4, /friend/],
    [4, 5, /reasonable/],
    [5, 6, /reasonable/],
  ])("at %i Vitality offers %i dice on unthreatening Social rolls for the scene", (vitality, bonus, seeming) => {
    const { world, wisp, card, bonuses } = scene(vitality);
    expect(notesOf(card).join()).toMatch(seeming);
    expect(world.value(wisp, "vitality")).toBe(7 - vitality);
    expect(bonuses(["presence", "persuasion"])).toEqual([bonus]);
    expect([bonuses(["presence", "intimidation"]), bonuses(["wits", "occult"])]).toEqual([[], []]);
    world.advance(wisp, 0, "scene");
    expect(bonuses(["presence", "persuasion"])).toEqual([]);
  });

  it.each([0, 1])("at %i Vitality cannot calm", (vitality) => {
    const { world, wisp } = scene(vitality);
    expect(world.steps(wisp)).not.toHaveProperty("calm");
  });

  it.each([2, 3, 4, 5])("at %i Vitality calms by 1 more each turn, at no further cost", (vitality) => {
    const { world, wisp, aim, vigour } = scene(vitality);
    for (const left of [5, 4, 3]) {
      aim("calm");
      world.advance(wisp, 3);
      expect(vigour()).toEqual([left, left]);
    }
    expect(world.value(wisp, "vitality")).toBe(7 - vitality);
    world.advance(wisp, 0, "scene");
    expect(vigour()).toEqual([6, 6]);
  });

  it.each([
    [0, /one step/],
    [1, /distracted/],
    [2, /startled or touched/],
    [3, /until hit/],
    [4, /fight/],
    [5, /danger/],
  ])("at %i Vitality beckons until a free, unpenalised roll out of sight succeeds", (vitality, pull) => {
    const { world, viewer, aim } = scene(vitality);
    expect(notesOf(aim("beckon")).join()).toMatch(pull);
    world.act(viewer, world.steps(viewer)["lose-sight"], ...dice(8, 0));
    world.act(viewer, world.steps(viewer)["lose-sight"], ...dice(8, 1));
    expect([world.steps(viewer), world.value(viewer, "willpower")]).toEqual([{}, 8]);
  });

  it.each([
    [0, 8],
    [1, 7],
    [2, 6],
    [3, 5],
    [4, 4],
    [5, 3],
  ])("at %i Vitality is resisted with %i dice, for a point of Willpower a try", (vitality, size) => {
    const { world, wisp, viewer, bonuses } = scene(vitality);
    world.act(viewer, world.steps(viewer).resist, ...dice(size, 0));
    world.act(viewer, world.steps(viewer).resist, ...dice(size, 1));
    expect([world.steps(viewer), world.value(viewer, "willpower")]).toEqual([{}, 6]);
    expect(world.character(viewer).effects.map(({ name }) => name)).toEqual([
      `Immune to the glow at ${vitality} Vitality`,
    ]);
    expect([bonuses(["presence", "persuasion"]), world.value(wisp, "willpower")]).toEqual([[vitality + 1], 4]);
  });

  it.each(["entrance", "calm", "beckon"])("lets a newcomer resist after the step %s", (step) => {
    const { world, aim } = scene(2);
    const newcomer = world.add({}, "living");
    aim(step, newcomer);
    expect(world.preview(newcomer, world.steps(newcomer).resist).size).toBe(2);
  });

  it("brightens for the difference, and catches again whoever broke free", () => {
    const { world, wisp, viewer, glow, bonuses } = scene(2);
    world.act(viewer, world.steps(viewer).resist, ...dice(6, 1));
    glow(5);
    expect([world.value(wisp, "vitality"), bonuses(["presence", "persuasion"])]).toEqual([2, [6]]);
    expect(world.preview(viewer, world.steps(viewer).resist).size).toBe(3);
  });

  it("loses its calm on whoever breaks free", () => {
    const { world, viewer, aim, vigour } = scene(2);
    aim("calm");
    aim("calm");
    world.act(viewer, world.steps(viewer).resist, ...dice(6, 1));
    expect(vigour()).toEqual([6, 6]);
  });

  it("loses the calm from before it brightened, too", () => {
    const { world, viewer, glow, aim, vigour } = scene(2);
    aim("calm");
    glow(3);
    world.act(viewer, world.steps(viewer).resist, ...dice(5, 1));
    expect(vigour()).toEqual([6, 6]);
  });

  it("has a Benefit of 2 dice, for one Horror rolled with a Social Attribute", () => {
    const { world, wisp } = scene(0);
    const target = world.add({ occult: 2, empathy: 2 });
    world.act(wisp, { kind: "benefit", item: world.held(wisp, "horror", "unearthly-repose")._id, target });
    expect(world.value(wisp, "vitality")).toBe(6);
    expect(world.preview(target, world.horror(target, "beckon-relic", "beckon", 0)).size).toBe(4);
    const wail = world.horror(target, "wail", "calm", 0);
    expect(poolsOf(world.act(target, wail, ...dice(6)))[0].size).toBe(6);
    expect(world.preview(target, wail).size).toBe(4);
  });
});
