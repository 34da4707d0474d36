import { describe, expect, it } from "vitest";
import { dice, notesOf, poolsOf, World } from "../souls";

const PHYSICAL = ["strength", "dexterity", "stamina"];
const ROWS = [
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 4],
  [4, 5],
  [5, 6],
];

function scene() {
  const world = new World();
  const spook = world.add({ wits: 5 });
  const raise = (slug, vitality) => world.act(spook, world.horror(spook, "juggernaut", slug, vitality));
  const values = (slugs) => slugs.map((slug) => world.value(spook, slug));
  return { world, spook, raise, values };
}

describe("Juggernaut", () => {
  describe.each(PHYSICAL)("on %s", (slug) => {
    it.each(ROWS)("at %i Vitality adds %i dots for as many turns", (vitality, dots) => {
      const { world, spook, raise, values } = scene();
      expect(notesOf(raise(slug, vitality)).join()).toContain(`+${dots}. Turns: ${dots}.`);
      world.advance(spook, 3 * dots - 1);
      expect(values(PHYSICAL)).toEqual(PHYSICAL.map((each) => (each === slug ? 2 + dots : 2)));
      expect(values(["armour", "vitality"])).toEqual([slug === "stamina" ? dots : 0, 7 - vitality]);
      world.advance(spook, 1);
      expect(values([...PHYSICAL, "armour"])).toEqual([2, 2, 2, 0]);
    });
  });

  it.each([
    ["strength", [2, 12, 4]],
    ["dexterity", [5, 12, 7]],
    ["stamina", [2, 9, 4]],
  ])("with 3 more dots of %s has Defense, Speed and Initiative of %j", (slug, figures) => {
    const { raise, values } = scene();
    raise(slug, 2);
    expect(values(["defense", "speed", "initiative"])).toEqual(figures);
  });

  it("renews an Attribute rather than adding to it, and can raise a second", () => {
    const { raise, values } = scene();
    raise("strength", 1);
    raise("strength", 2);
    raise("dexterity", 0);
    expect(values(PHYSICAL)).toEqual([5, 3, 2]);
  });

  it("has a Benefit of 2 dice, for one Horror rolled with a Physical Attribute", () => {
    const { world, spook } = scene();
    const target = world.add({ medicine: 2, empathy: 2 });
    world.act(spook, { kind: "benefit", item: world.held(spook, "horror", "juggernaut")._id, target });
    expect(world.value(spook, "vitality")).toBe(6);
    expect(world.preview(target, world.horror(target, "wail", "calm", 0)).size).toBe(4);
    const sicken = world.horror(target, "contaminate", "sicken", 0);
    expect(poolsOf(world.act(target, sicken, ...dice(6)))[0].size).toBe(6);
    expect(world.preview(target, sicken).size).toBe(4);
  });
});
