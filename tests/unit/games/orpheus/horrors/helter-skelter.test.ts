import { describe, expect, it } from "vitest";
import { profileOf } from "../../../../../src/games/orpheus/rules/profile";
import { refusalOf } from "../../../dice";
import { dice, notesOf, World } from "../souls";

function scene() {
  const world = new World();
  const spook = world.add({ strength: 4, athletics: 4 });
  const target = world.add({}, "living");
  const ally = world.add({ manipulation: 4, empathy: 4, athletics: 2 });
  const use = (step, vitality, choices = {}) =>
    world.horror(spook, "helter-skelter", step, vitality, { target, ...choices });
  const offer = () =>
    world.act(spook, { kind: "benefit", item: world.held(spook, "horror", "helter-skelter")._id, target: ally });
  return { world, spook, target, ally, use, offer };
}

describe("Helter Skelter", () => {
  it.each([
    [0, 1, 1],
    [1, 1, 1],
    [2, 1, 2],
    [2, 2, 1],
    [3, 1, 3],
    [3, 3, 1],
    [4, 1, 4],
    [4, 2, 2],
    [4, 4, 1],
    [5, 1, 5],
    [5, 2, 2],
    [5, 5, 1],
  ])(
    "at %i Vitality holds %i objects at Strength %i for a scene, and throws with that Strength",
    (vitality, shares, strength) => {
      const { world, spook, target, use } = scene();
      const notes = notesOf(world.act(spook, use("move", vitality, { shares }))).join();
      expect(notes).toMatch(new RegExp(`Strength ${strength} .*held: ${shares}, within 30 yards`));
      expect(world.value(spook, "vitality")).toBe(7 - vitality);
      expect(world.preview(spook, { ...world.steps(spook).blunt, target }).size).toBe(strength + 4 - 2);
      world.advance(spook, 0, "scene");
      expect(world.steps(spook)).toEqual({});
    },
  );

  it.each([
    [0, 2],
    [1, 2],
    [4, 5],
  ])("at %i Vitality cannot hold %i objects", (vitality, shares) => {
    const { world, spook, use } = scene();
    expect(refusalOf(() => world.act(spook, use("move", vitality, { shares })))).toBe("shares");
  });

  it.each([
    ["blunt", { bashing: 2, lethal: 0 }],
    ["sharp", { bashing: 0, lethal: 2 }],
  ])("hurls something %s, with its bonus and against armour", (step, wounds) => {
    const { world, spook, target, use } = scene();
    world.make(target, "armour", { rating: 1 });
    world.act(spook, use("move", 3));
    const action = { ...world.steps(spook)[step], target };
    const [{ id }] = world.preview(spook, action).situations;
    world.act(spook, { ...action, ticks: { [id]: 2 } }, ...dice(6, 2));
    expect(profileOf(world.character(target)).wounds).toMatchObject(wounds);
  });

  it.each([
    [0, 12],
    [2, 14],
    [4, 15],
  ])("as a Benefit lifts a Wail of %i Vitality to %i yards", (vitality, yards) => {
    const { world, spook, target, ally, offer } = scene();
    offer();
    const card = world.act(ally, world.horror(ally, "wail", "attack", vitality, { target }), ...dice(8));
    expect(notesOf(card).join()).toContain(`${yards} yards`);
    expect([world.value(spook, "vitality"), world.value(ally, "vitality")]).toEqual([6, 7 - vitality]);
  });

  it("loses its Benefit after a turn", () => {
    const { world, ally, offer } = scene();
    offer();
    world.advance(ally, 3);
    expect(refusalOf(() => world.act(ally, world.horror(ally, "wail", "attack", 0)))).toBe("level");
  });
});
