import { describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { dice, notesOf, poolsOf, World } from "../souls";

function scene() {
  const world = new World();
  const banshee = world.add({ manipulation: 4, empathy: 4 });
  const hearer = () => world.add({ strength: 5, athletics: 5, wits: 5, occult: 5 }, "living");
  return { world, banshee, hearer };
}

describe("Wail", () => {
  it.each([
    [0, 1],
    [1, 3],
    [2, 5],
    [3, 5],
    [4, 5],
    [5, 5],
  ])("at %i Vitality calms by at most %i dice, for a turn more than was spent", (vitality, most) => {
    const { world, banshee, hearer } = scene();
    const target = hearer();
    world.act(banshee, world.horror(banshee, "wail", "calm", vitality, { target }), ...dice(6, 6));
    expect(world.value(banshee, "vitality")).toBe(7 - vitality);
    world.advance(target, 3 * vitality + 2);
    expect([world.pool(target, ["strength", "athletics"]), world.pool(target, ["wits", "occult"])]).toEqual([
      10 - most,
      10,
    ]);
    world.advance(target, 1);
    expect(world.pool(target, ["strength", "athletics"])).toBe(10);
  });

  it("enrages as many as its successes reach, against the highest Composure", () => {
    const { world, banshee, hearer } = scene();
    const targets = [hearer(), hearer(), world.add({ composure: 4, occult: 2 }, "living")];
    world.act(banshee, world.horror(banshee, "wail", "enrage", 2, { targets }), ...dice(4, 2));
    expect(targets.map((target) => world.pool(target, ["wits", "occult"]))).toEqual([8, 8, 4]);
  });

  it.each([
    [2, 6],
    [3, 7],
    [4, 8],
    [5, 8],
  ])(
    "at %i Vitality attacks with %i dice through armour 2, rolling for each target and paying once",
    (vitality, size) => {
      const { world, banshee, hearer } = scene();
      const targets = [hearer(), world.add()];
      world.make(targets[0], "armour", { rating: 2 });
      const card = world.act(
        banshee,
        world.horror(banshee, "wail", "attack", vitality, { targets }),
        ...dice(size, 3),
        ...dice(8, 2),
      );
      expect(poolsOf(card).map((pool) => pool.size)).toEqual([size, 8]);
      expect(notesOf(card)).toContain(`Strikes everyone within ${10 + vitality} yards.`);
      expect([world.value(targets[0], "health"), world.value(targets[1], "vitality")]).toEqual([4, 5]);
      expect(world.value(banshee, "vitality")).toBe(7 - vitality);
    },
  );

  it("needs 2 Vitality to attack and 4 to shatter, and halves Durability at 5", () => {
    const { world, banshee } = scene();
    expect(refusalOf(() => world.act(banshee, world.horror(banshee, "wail", "attack", 1)))).toBe("level");
    expect(refusalOf(() => world.act(banshee, world.horror(banshee, "wail", "shatter", 3)))).toBe("level");
    const card = world.act(banshee, world.horror(banshee, "wail", "shatter", 5), ...dice(8, 3));
    expect(notesOf(card).join()).toMatch(/15 yards.*halved.*3 damage/);
  });
});
