import { describe, expect, it } from "vitest";
import { profileOf } from "../../../../../src/games/orpheus/rules/profile";
import { refusalOf } from "../../../dice";
import { dice, notesOf, World } from "../souls";

function scene() {
  const world = new World();
  const spook = world.add({ strength: 3, athletics: 3, brawl: 1 });
  const target = world.add({}, "living");
  const ally = world.add({ manipulation: 4, empathy: 4, athletics: 2 });
  const use = (step, vitality, choices = {}) => world.horror(spook, "anathema", step, vitality, { target, ...choices });
  const offer = () =>
    world.act(spook, { kind: "benefit", item: world.held(spook, "horror", "anathema")._id, target: ally });
  return { world, spook, target, ally, use, offer };
}

const LEVELS = [0, 1, 2, 3, 4, 5];

describe("Anathema", () => {
  it.each(LEVELS)("at %i Vitality adds as much to Strength, for a turn more than was spent", (vitality) => {
    const { world, spook, target, use } = scene();
    const notes = notesOf(world.act(spook, use("force", vitality))).join();
    expect(notes).toMatch(new RegExp(`Strength ${3 + vitality},.*100 feet`));
    expect([notes.includes("fly"), world.value(spook, "vitality")]).toEqual([vitality > 0, 7 - vitality]);
    world.advance(spook, 3 * vitality + 2);
    expect(world.preview(spook, { ...world.steps(spook).grip, target }).size).toBe(2 + vitality);
    world.advance(spook, 1);
    expect(world.steps(spook)).toEqual({});
  });

  describe.each([
    ["slam", "bashing"],
    ["impale", "lethal"],
  ])("%s", (step, severity) => {
    it.each(LEVELS)(`at %i Vitality deals ${severity} past Defense and armour, then again for nothing`, (vitality) => {
      const { world, spook, target, use } = scene();
      world.make(target, "armour", { rating: 1 });
      world.act(spook, use(step, vitality), ...dice(3 + vitality, 2));
      const again = { ...world.steps(spook)[`${step}-again`], target };
      const [{ id }] = world.preview(spook, again).situations;
      world.act(spook, { ...again, ticks: { [id]: 2 } }, ...dice(5 + vitality, 1));
      expect(profileOf(world.character(target)).wounds[severity]).toBe(3);
      expect([world.value(spook, "vitality"), profileOf(world.character(spook)).form]).toEqual([7 - vitality, 0]);
    });
  });

  it.each(LEVELS.slice(1))("at %i Vitality adds as much to the Defense of all it lifts", (vitality) => {
    const { world, spook, target, use } = scene();
    expect(notesOf(world.act(spook, use("gravity", vitality))).join()).toContain(`up to ${vitality}.`);
    const defenses = () => [spook, target].map((each) => world.value(each, "defense"));
    world.advance(spook, 3 * vitality + 2);
    expect(defenses()).toEqual([2 + vitality, 2 + vitality]);
    world.advance(spook, 1);
    expect(defenses()).toEqual([2, 2]);
  });

  it.each([
    ["walls", [1, 0]],
    ["lend", [0, 1]],
  ])("%s frees one spook for a turn, for nothing", (step, held) => {
    const { world, spook, ally, use } = scene();
    const counts = () => [spook, ally].map((each) => world.character(each).effects.length);
    world.act(spook, use(step, 0, { target: ally }));
    expect([counts(), world.value(spook, "vitality")]).toEqual([held, 7]);
    world.advance(spook, 3);
    expect(counts()).toEqual([0, 0]);
  });

  it("turns an area 30 feet wide, at 5 Vitality only", () => {
    const { world, spook, use } = scene();
    expect(refusalOf(() => world.act(spook, use("room", 4)))).toBe("level");
    expect(notesOf(world.act(spook, use("room", 5))).join()).toContain("30 feet across");
  });

  it.each([
    [0, 14],
    [1, 15],
    [3, 15],
  ])("as a Benefit lifts a Wail of %i Vitality to %i yards", (vitality, yards) => {
    const { world, spook, target, ally, offer } = scene();
    offer();
    const card = world.act(ally, world.horror(ally, "wail", "attack", vitality, { target }), ...dice(8));
    expect(notesOf(card).join()).toContain(`${yards} yards`);
    expect([world.value(spook, "vitality"), world.value(ally, "vitality")]).toEqual([6, 7 - vitality]);
  });
});
