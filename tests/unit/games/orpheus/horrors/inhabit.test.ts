import { describe, expect, it } from "vitest";
import { profileOf } from "../../../../../src/games/orpheus/rules/profile";
import { dice, notesOf, partOf, poolsOf, World } from "../souls";

function scene() {
  const world = new World();
  const haunter = world.add({ dexterity: 3, intelligence: 1, crafts: 3 });
  const enter = (vitality, successes) =>
    world.act(haunter, world.horror(haunter, "inhabit", "enter", vitality), ...dice(6, successes));
  const step = (name) => Object.values(world.steps(haunter)).find((action) => action.step.endsWith(name));
  return { world, haunter, enter, step, hidden: () => !!profileOf(world.character(haunter)).has("unseen") };
}

describe("Inhabit", () => {
  it("leaves one object for the next, whatever each roll allowed", () => {
    const { world, haunter, enter, step } = scene();
    enter(0, 4);
    enter(0, 1);
    expect([world.character(haunter).effects.length, step("repair")]).toEqual([1, undefined]);
  });

  it.each([
    [0, "handgun"],
    [1, "computer"],
    [2, "motorbike"],
    [3, "car"],
    [4, "house"],
    [5, "mansion"],
  ])("at %i Vitality fills a %s", (vitality, host) => {
    const { world, haunter, enter } = scene();
    expect(notesOf(enter(vitality, 1)).filter((note) => note.startsWith("A host"))).toEqual([
      expect.stringContaining(host),
    ]);
    expect(world.value(haunter, "vitality")).toBe(7 - vitality);
  });

  it.each([0, 1, 2, 3, 4, 5, 6])("with %i successes has that row and all below it", (successes) => {
    const { enter, step, hidden } = scene();
    const notes = notesOf(enter(0, successes)).join();
    const rows = ["uncanny", "no power", "damage it", "mend it", "animate"];
    expect(rows.filter((row) => notes.includes(row))).toEqual(rows.slice(0, successes));
    expect([hidden(), !!step("repair")]).toEqual([successes > 0, successes >= 4]);
  });

  it("repairs with Intelligence + Crafts + Echo, at no cost", () => {
    const { world, haunter, enter, step } = scene();
    enter(1, 4);
    const card = world.act(haunter, step("repair"), ...dice(8, 2));
    expect(notesOf(card).join()).toMatch(/repair: 2/);
    expect(world.value(haunter, "vitality")).toBe(6);
  });

  describe.each([1, 4])("after %i successes", (successes) => {
    it("loses 1 Vitality when the host is damaged", () => {
      const { world, haunter, enter, step } = scene();
      enter(3, successes);
      world.act(haunter, step("damaged"));
      expect(world.value(haunter, "vitality")).toBe(3);
    });

    it.each([0, 1, 2])("lasts a scene, and one more for each of %i Willpower", (points) => {
      const { world, haunter, enter, step, hidden } = scene();
      enter(0, successes);
      for (let paid = 0; paid < points; paid++) {
        world.act(haunter, step("stay"));
        world.advance(haunter, 0, "scene");
      }
      expect([hidden(), world.value(haunter, "willpower")]).toEqual([true, 4 - points]);
      world.advance(haunter, 0, "scene");
      expect([hidden(), world.steps(haunter)]).toEqual([false, {}]);
    });
  });
});

describe("Inhabit's Benefit", () => {
  it.each([1, 2, 3])("holds a Horror back for %i turns, paid for once", (turns) => {
    const { world, haunter } = scene();
    const [target, victim] = [world.add({ empathy: 2 }), world.add()];
    world.act(haunter, { kind: "benefit", item: world.held(haunter, "horror", "inhabit")._id, target, turns });
    expect(poolsOf(world.act(target, world.horror(target, "wail", "attack", 2, { target: victim })))).toEqual([]);
    expect(world.advance(target, 3 * turns - 1)).toBeUndefined();
    world.act(target, partOf(world.advance(target, 1), "offer").choices[0].action, ...dice(4, 3));
    expect([haunter, target, victim].map((uuid) => world.value(uuid, "vitality"))).toEqual([6, 5, 4]);
  });
});
