import { describe, expect, it } from "vitest";
import { dice, notesOf, poolsOf } from "../souls";
import { stained } from "./stained";

const FIGHTER = { strength: 3, dexterity: 4, brawl: 2, weaponry: 4, athletics: 3, firearms: 1 };

/** The pool of an attack that scores 2 successes, and the kind of damage that it deals. */
function attack({ world, foe, use }, step, size) {
  const card = use(step, ...dice(size, 2));
  const damage = card.parts.find(({ kind }) => kind === "sum");
  return {
    again: poolsOf(card)[0].again,
    severity: JSON.stringify(damage.label).match(/severity\.(\w+)/)[1],
    lost: 7 - world.value(foe, "vitality"),
    notes: notesOf(card).join(),
  };
}

describe("Stains that attack, against Defense 2 and armour 1", () => {
  it.each([
    ["dagger-tongue", "stab", 3, "lethal", /7 feet/],
    ["pseudopods", "lash", 2, "bashing", /3 yards/],
    ["sharks-appetite", "bite", 6, "lethal", /^$/],
    ["martyred", "avenge", 2, "bashing", /Once a turn/],
  ])("%s can %s with %i dice for %s damage", (slug, step, size, severity, said) => {
    const notes = expect.stringMatching(said);
    expect(attack(stained(slug, FIGHTER), step, size)).toEqual({ again: 10, severity, lost: 2, notes });
  });

  it.each([
    [1, "brawl", 3, 10],
    [2, "brawl", 5, 10],
    [3, "brawl", 6, 9],
    [4, "brawl", 8, 8],
    [1, "weaponry", 5, 10],
    [2, "weaponry", 7, 10],
    [3, "weaponry", 8, 9],
    [4, "weaponry", 10, 8],
  ])("Ghostly Weapons at level %i rolls %s with %i dice, %i-again", (level, choice, size, again) => {
    const { world, spook, foe, use } = stained("ghostly-weapons", FIGHTER, { level, choice });
    expect(Object.keys(world.steps(spook))).toEqual([`strike-${level}`]);
    // With 8-again, each of the two successes adds a die.
    const card = use(`strike-${level}`, ...dice(size, 2), ...dice(again === 8 ? 2 : 0));
    expect(poolsOf(card)).toMatchObject([{ size, again }]);
    expect(JSON.stringify(card.parts)).toContain("severity.lethal");
    expect(world.value(foe, "vitality")).toBe(5);
  });

  it.each([
    [1, "throw", 4, /aerodynamic/],
    [2, "throw", 5, /aerodynamic/],
    [3, "throw", 7, /aerodynamic/],
    [1, "shoot", 5, /20\/40\/80/],
    [2, "shoot", 6, /20\/40\/80/],
    [3, "shoot", 8, /20\/40\/80/],
  ])("Reaching Gauze at level %i can %s with %i dice", (level, way, size, said) => {
    const scene = stained("reaching-gauze", FIGHTER, { level });
    const notes = expect.stringMatching(said);
    expect(Object.keys(scene.world.steps(scene.spook))).toEqual([`throw-${level}`, `shoot-${level}`]);
    expect(attack(scene, `${way}-${level}`, size)).toEqual({ again: 10, severity: "lethal", lost: 2, notes });
  });

  it.each([
    ["hits", [...dice(4, 1), ...dice(8, 5)], 2],
    ["hits well", [...dice(4, 4), ...dice(8, 5)], 2],
    ["misses", dice(4), 7],
  ])("Bad Blood costs 1 damage when it %s, and only a hit rolls eight dice", (_how, faces, left) => {
    const { world, spook, foe, use } = stained("bad-blood", FIGHTER);
    expect(notesOf(use("spray", ...faces)).join()).toMatch(/10 feet/);
    expect([world.value(spook, "vitality"), world.value(foe, "vitality")]).toEqual([6, left]);
  });

  it("Martyred adds the latest injury, and not Vitality that was spent", () => {
    const { world, spook, foe } = stained("martyred", FIGHTER);
    const size = () => world.preview(spook, { ...world.steps(spook).avenge, target: foe }).size;
    world.harm(spook, 3);
    expect(size()).toBe(5);
    world.harm(spook, 1);
    expect(size()).toBe(3);
    world.act(spook, { kind: "manifest", form: 2 });
    expect(size()).toBe(3);
  });
});

describe("Stains that hinder", () => {
  it("Foaming takes 3 dice for five turns, then 2, then 1", () => {
    const { world, foe, use } = stained("foaming");
    use("foam");
    const sizes = Array.from({ length: 8 }, () => {
      const size = world.pool(foe, ["strength", "athletics"]);
      world.advance(foe, 3);
      return size;
    });
    expect(sizes).toEqual([2, 2, 2, 2, 2, 3, 4, 5]);
  });

  it("Foaming starts afresh with a second bite, and does not add up", () => {
    const { world, spook, foe, use } = stained("foaming");
    use("foam");
    world.advance(foe, 6);
    use("foam");
    expect([world.pool(foe, ["strength", "athletics"]), world.pool(spook, ["wits", "resolve"])]).toEqual([2, 4]);
    world.advance(foe, 14);
    expect(world.pool(foe, ["strength", "athletics"])).toBe(2);
  });

  it("Infestation takes 5 Initiative and 2 Defense from a foe, until the Stain sinks", () => {
    const { world, spook, foe, use } = stained("infestation");
    const ratings = (uuid) => ["initiative", "defense", "vitality"].map((slug) => world.value(uuid, slug));
    use("swarm");
    world.advance(foe, 8);
    expect(ratings(foe)).toEqual([-1, 0, 7]);
    expect(ratings(spook)).toEqual([4, 2, 7]);
    world.advance(foe, 1);
    expect(ratings(foe)).toEqual([4, 2, 7]);
  });

  it.each([
    [2, 7, 5],
    [4, 5, 9],
  ])("Gossamer Gauze at Strength %i and Morality %i binds with Strength %i", (strength, morality, bonds) => {
    const { use } = stained("gossamer-gauze", { strength, morality });
    expect(notesOf(use("bind"))).toEqual([`The bonds have Strength ${bonds}.`]);
  });
});
