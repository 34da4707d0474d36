import { describe, expect, it } from "vitest";
import { profileOf } from "../../../../../src/games/orpheus/rules/profile";
import { refusalOf } from "../../../dice";
import { dice, notesOf, World } from "../souls";

/** The foe has Defense 2 and armour 1. */
function scene(vitality) {
  const world = new World();
  const haunter = world.add({ wits: 4, science: 1, computer: 3, brawl: 3, athletics: 2 });
  const foe = world.add({ brawl: 3 }, "living");
  world.make(foe, "armour", { rating: 1 });
  const become = (level) => world.act(haunter, world.horror(haunter, "broadband-ghost", "become", level));
  return { world, haunter, foe, become, card: become(vitality), step: (key) => world.steps(haunter)[key] };
}

describe("Broadband Ghost", () => {
  it.each([
    [0, [], /speak/],
    [1, [], /any picture.*10 feet wide, 10 feet away/],
    [2, ["wire"], /power grid/],
    [3, ["wire"], /fields/],
    [4, ["wire"], /computer memory/],
    [5, ["bolt", "wire", "radio"], /radio.*10 yards/],
  ])("at %i Vitality adds %j, for a scene", (vitality, steps, note) => {
    const { world, haunter, card, step } = scene(vitality);
    expect(notesOf(card).join()).toMatch(note);
    expect(Object.keys(world.steps(haunter))).toEqual(["science", "computer", "touch", ...steps]);
    expect(["science", "computer"].map((key) => world.preview(haunter, step(key)).size)).toEqual([3, 5]);
    expect(world.value(haunter, "vitality")).toBe(7 - vitality);
    world.advance(haunter, 0, "scene");
    expect(world.steps(haunter)).toEqual({});
  });

  it("is raised for the difference, to 5 at most", () => {
    const { world, haunter, become, step } = scene(2);
    become(5);
    expect([world.value(haunter, "vitality"), world.character(haunter).effects.length]).toEqual([2, 1]);
    expect(step("radio")).toBeDefined();
    expect(refusalOf(() => become(6))).toBe("level");
  });

  it.each([
    ["touch", 0, 2],
    ["touch", 1, 2],
    ["touch", 2, 3],
    ["touch", 3, 3],
    ["touch", 4, 4],
    ["touch", 5, 5],
    ["bolt", 5, 6],
  ])("rolls its %s at %i Vitality with %i dice, manifesting to deal lethal damage for free", (key, vitality, size) => {
    const { world, haunter, foe, step } = scene(vitality);
    world.act(haunter, { ...step(key), target: foe }, ...dice(size, 2));
    expect([
      profileOf(world.character(foe)).wounds.lethal,
      profileOf(world.character(haunter)).form,
      world.value(haunter, "vitality"),
    ]).toEqual([2, 0, 7 - vitality]);
  });

  it("does not add its free Nimbus to one that is paid for", () => {
    const { world, haunter, foe, step } = scene(2);
    world.act(haunter, world.horror(haunter, "witchs-nimbus", "kindle", 3));
    expect(["touch", "strike"].map((key) => world.preview(haunter, { ...step(key), target: foe }).size)).toEqual([
      3, 5,
    ]);
  });

  it("lets a blow pass through while manifested", () => {
    const { world, haunter, foe } = scene(0);
    world.act(haunter, { kind: "manifest", form: 2 });
    world.act(foe, { kind: "strike", target: haunter }, ...dice(3, 3));
    expect(world.value(haunter, "vitality")).toBe(5);
  });

  describe.each(["wire", "radio"])("travelling by %s", (key) => {
    it.each([
      [0, /GM/],
      [1, / 10%/],
      [2, / 1%/],
      [3, /just where/],
      [4, /just where/],
      [5, /just where/],
    ])("with %i successes arrives %s", (successes, note) => {
      const { world, haunter, step } = scene(5);
      expect(notesOf(world.act(haunter, step(key), ...dice(6, successes)))).toEqual([expect.stringMatching(note)]);
    });

    it.each([
      [/Under 1 mile/, 1, 7],
      [/Over 10/, 1, 5],
      [/Over 10/, 2, 4],
      [/Over 10/, 3, 3],
      [/signal/, 1, 7],
      [/device/, 1, 7],
    ])("with %s ticked %i times rolls %i dice", (text, times, size) => {
      const { world, haunter, step } = scene(5);
      const { id } = world.preview(haunter, step(key)).situations.find(({ when }) => text.test(when));
      expect(world.preview(haunter, { ...step(key), ticks: { [id]: times } }).size).toBe(size);
    });
  });

  it("travels as a deliberate task, which a curse hinders", () => {
    const { world, haunter, step } = scene(2);
    const banshee = world.add();
    world.act(banshee, world.horror(banshee, "pandemonium", "curse", 1, { target: haunter }));
    expect(world.preview(haunter, step("wire")).size).toBe(4);
  });
});

describe("Broadband Ghost's Benefit", () => {
  function aided() {
    const world = new World();
    const [donor, target] = [world.add(), world.add({ empathy: 2 })];
    world.act(donor, { kind: "benefit", item: world.held(donor, "horror", "broadband-ghost")._id, target });
    return { world, donor, target, running: () => world.character(target).effects.length };
  }

  it("costs 1 Vitality, and stretches two turns to 8", () => {
    const { world, donor, target, running } = aided();
    world.act(target, world.horror(target, "forebode", "glimpse", 1), ...dice(4, 1));
    world.advance(target, 23);
    expect([running(), world.value(donor, "vitality")]).toEqual([1, 6]);
    world.advance(target, 1);
    expect(running()).toBe(0);
  });

  it.each([
    ["witchs-nimbus", "kindle", [1]],
    ["broadband-ghost", "become", [1, 3]],
  ])("stretches a scene to 4: %s, %s, paid up to %j", (slug, step, payments) => {
    const { world, target, running } = aided();
    for (const vitality of payments) world.act(target, world.horror(target, slug, step, vitality));
    const left = Array.from({ length: 4 }, () => {
      world.advance(target, 0, "scene");
      return running();
    });
    expect(left).toEqual([1, 1, 1, 0]);
  });
});
