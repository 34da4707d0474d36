import { describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { dice, notesOf, poolsOf, World } from "../souls";

const RUN = ["dexterity", "athletics"];
const LEVELS = [
  [0, 1],
  [1, 2],
  [2, 3],
  [3, 4],
  [4, 5],
  [5, 6],
];

function scene(athletics = 5) {
  const world = new World();
  const banshee = world.add({ subterfuge: 3 });
  const target = world.add({ dexterity: athletics ? 5 : 1, athletics }, "living");
  const sing = (step, vitality, choices = {}, singer = banshee) =>
    world.act(singer, world.horror(singer, "pandemonium", step, vitality, { target, ...choices }));
  const run = () => {
    const size = world.pool(target, RUN);
    world.act(target, { kind: "roll", traits: RUN }, ...dice(size || 1));
    return size;
  };
  return { world, banshee, target, sing, run };
}

describe.each([
  ["bless", 1],
  ["curse", -1],
])("Pandemonium, used to %s", (step, sign) => {
  it.each(LEVELS)("at %i Vitality moves one roll by %i dice", (vitality, total) => {
    const { world, banshee, sing, run } = scene();
    expect(notesOf(sing(step, vitality)).join()).toMatch(new RegExp(`10 yards.* ${total} di`));
    expect([run(), run(), world.value(banshee, "vitality")]).toEqual([10 + sign * total, 10, 7 - vitality]);
  });

  it.each(LEVELS)("at %i Vitality moves at most %i rolls by a die", (vitality, rolls) => {
    const { sing, run } = scene();
    sing(step, vitality, { shares: 6 });
    expect(Array.from({ length: rolls + 1 }, run)).toEqual([...Array.from({ length: rolls }, () => 10 + sign), 10]);
  });

  it("cannot be laid on someone again until it is used up", () => {
    const { sing, run } = scene();
    sing(step, 0);
    expect(["bless", "curse"].map((next) => refusalOf(() => sing(next, 0)))).toEqual(["luck", "luck"]);
    run();
    sing(step, 1);
    expect(run()).toBe(10 + 2 * sign);
  });

  it.each([
    [1, /does not notice/],
    [0, /notices/],
  ])("is hidden with Wits + Subterfuge: %i successes", (successes, note) => {
    const { world, banshee, target, sing } = scene();
    sing(step, 0);
    expect(world.steps(target)).toEqual({});
    expect(notesOf(world.act(banshee, world.steps(banshee).conceal, ...dice(5, successes))).join()).toMatch(note);
    expect(world.steps(banshee)).toEqual({});
  });

  it.each([
    ["living", true],
    ["spook", false],
  ])("on a %s target, manifests the singer: %s", (type, manifests) => {
    const { world, banshee, sing } = scene();
    sing(step, 0, { target: world.add({}, type) });
    expect(world.character(banshee).effects.some(({ system }) => system.state.form === 0)).toBe(manifests);
  });
});

describe("Pandemonium", () => {
  it("counts the largest blessing, less the largest curse", () => {
    const { world, target, sing, run } = scene();
    sing("bless", 2);
    sing("bless", 3, {}, world.add());
    expect(world.pool(target, RUN)).toBe(14);
    sing("curse", 0, {}, world.add());
    sing("curse", 1, {}, world.add());
    expect(run()).toBe(12);
  });

  it("leaves a cursed pool one die", () => {
    const { sing, run } = scene(1);
    sing("curse", 5);
    expect(run()).toBe(1);
  });

  it("does nothing for a chance die", () => {
    const { sing, run } = scene(0);
    sing("bless", 5);
    expect(run()).toBe(0);
  });

  it("does not curse a reflexive roll", () => {
    const { world, target, sing } = scene();
    sing("curse", 1);
    expect(world.pool(target, RUN, { reflexive: true })).toBe(10);
  });

  it("blesses the singer's own Horror", () => {
    const { world, banshee, sing } = scene();
    sing("bless", 2, { target: banshee });
    expect(world.preview(banshee, world.horror(banshee, "forebode", "glimpse", 0)).size).toBe(4);
  });

  it("has a Benefit of 2 dice on the next action with a Horror, however late in the scene", () => {
    const { world, banshee } = scene();
    const target = world.add({ empathy: 2 });
    world.act(banshee, { kind: "benefit", item: world.held(banshee, "horror", "pandemonium")._id, target });
    world.advance(target, 60);
    expect([world.value(banshee, "vitality"), world.pool(target, ["wits", "empathy"])]).toEqual([6, 4]);
    const glimpse = world.horror(target, "forebode", "glimpse", 0);
    expect(poolsOf(world.act(target, glimpse, ...dice(6)))[0].size).toBe(6);
    expect(world.preview(target, glimpse).size).toBe(4);
  });
});
