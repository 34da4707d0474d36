import { describe, expect, it } from "vitest";
import { effectChoices } from "../../../../../src/games/orpheus/rules/powers";
import { profileOf } from "../../../../../src/games/orpheus/rules/profile";
import { refusalOf } from "../../../dice";
import { dice, notesOf, World } from "../souls";

function scene() {
  const world = new World();
  const spook = world.add({ strength: 3, dexterity: 4, brawl: 1, weaponry: 2, athletics: 2, firearms: 1, crafts: 2 });
  const target = world.add({}, "living");
  const ally = world.add({ manipulation: 4, empathy: 4, athletics: 2 });
  const use = (step, vitality, choices = {}) => world.horror(spook, "congeal", step, vitality, { target, ...choices });
  const offer = () =>
    world.act(spook, { kind: "benefit", item: world.held(spook, "horror", "congeal")._id, target: ally });
  return { world, spook, target, ally, use, offer };
}

function armed(vitality) {
  const all = scene();
  // Solid, to reach the living, and paid for out of Willpower.
  all.world.act(all.spook, { kind: "manifest", form: 2 });
  all.world.act(all.spook, { kind: "burn" });
  const card = all.world.act(all.spook, all.use("weapon", vitality));
  const open = () => all.world.character(all.spook).effects.flatMap(effectChoices);
  const action = (name) => ({ ...open().find(({ label }) => label === name).action, target: all.target });
  return { ...all, card, open, action };
}

describe("Congeal", () => {
  it("cannot strike the living until its maker has a body", () => {
    const { world, spook, target, use } = scene();
    world.act(spook, use("weapon", 2));
    expect(refusalOf(() => world.act(spook, { ...world.steps(spook).strike, target }))).toBe("intangible");
  });

  it.each([
    [0, { Punch: 3 }],
    [1, { Punch: 3, Strike: 4, Throw: 5 }],
    [2, { Strike: 5, Throw: 6 }],
    [3, { Strike: 6, Throw: 7, Shoot: 8 }],
    [4, { Strike: 7, Throw: 8, Shoot: 9, "Short burst": 10 }],
    [5, { Strike: 8, Throw: 9, Shoot: 10, "Short burst": 11, "Medium burst": 12, "Long burst": 13 }],
  ])("at %i Vitality attacks Defense 2 with %j for a scene", (vitality, sizes) => {
    const { world, spook, target, open, action } = armed(vitality);
    const names = Object.keys(sizes);
    expect(
      open()
        .filter((choice) => choice.action.attacks)
        .map(({ label }) => label),
    ).toEqual(names);
    for (const name of names) {
      expect(world.preview(spook, action(name))).toMatchObject({ size: sizes[name], again: vitality === 5 ? 9 : 10 });
      world.act(spook, action(name), ...dice(sizes[name], 1));
    }
    expect(profileOf(world.character(target)).wounds[vitality ? "lethal" : "bashing"]).toBe(names.length);
    expect(world.value(spook, "vitality")).toBe(7 - vitality);
    world.advance(spook, 0, "scene");
    expect(open()).toEqual([]);
  });

  it.each([1, 2, 3, 4, 5])("at %i Vitality reaches 5 yards a point", (vitality) => {
    expect(notesOf(armed(vitality).card).join()).toContain(`Range ${5 * vitality} yards`);
  });

  it.each([
    ["Short burst", 11, "a quarter"],
    ["Medium burst", 12, "half"],
    ["Long burst", 13, "whole"],
  ])("says what a %s uses, and reloads for 1 Vitality", (name, size, share) => {
    const { world, spook, action } = armed(5);
    expect(notesOf(world.act(spook, action(name), ...dice(size))).join()).toContain(share);
    world.act(spook, world.steps(spook).reload);
    expect(world.value(spook, "vitality")).toBe(1);
  });

  it("vanishes when let go", () => {
    const { world, spook, open } = armed(2);
    world.act(spook, world.steps(spook).dissolve);
    expect(open()).toEqual([]);
  });

  it.each([0, 1])("with %i successes on Manipulation + Crafts makes as many exact tools", (successes) => {
    const { world, spook, use } = scene();
    expect(world.preview(spook, use("exact", 1)).situations.map(({ value }) => value)).toEqual([2, -3]);
    world.act(spook, use("exact", 1), ...dice(4, successes));
    expect(world.character(spook).effects).toHaveLength(successes);
  });

  it("as a Benefit adds 3 dice to the next attack with a Horror, and to nothing else", () => {
    const { world, spook, target, ally, offer } = scene();
    offer();
    world.act(ally, world.horror(ally, "wail", "calm", 0, { target }), ...dice(6));
    const attack = world.horror(ally, "wail", "attack", 2, { target });
    world.act(ally, attack, ...dice(11));
    expect([world.preview(ally, attack).size, world.value(spook, "vitality")]).toEqual([8, 6]);
  });

  it("as a Benefit serves an attack with a Horror that is already running", () => {
    const { world, target, ally, offer } = scene();
    world.act(ally, world.horror(ally, "helter-skelter", "move", 2));
    offer();
    expect(world.preview(ally, { ...world.steps(ally).blunt, target }).size).toBe(5);
  });
});
