import { describe, expect, it } from "vitest";
import { dice, notesOf, World } from "../souls";

function scene() {
  const world = new World();
  const spook = world.add({ wits: 3, empathy: 3, presence: 4 });
  const target = world.add({ presence: 1, resolve: 3 }, "living");
  const ally = world.add({ manipulation: 4, empathy: 4, athletics: 2 });
  const use = (step, vitality, choices = {}) => world.horror(spook, "sandman", step, vitality, { target, ...choices });
  const offer = () =>
    world.act(spook, { kind: "benefit", item: world.held(spook, "horror", "sandman")._id, target: ally });
  return { world, spook, target, ally, use, offer };
}

function dreaming(vitality) {
  const all = scene();
  const card = all.world.act(all.spook, all.use("contact", vitality), ...dice(6, 2));
  const open = () => all.world.steps(all.spook);
  const take = (step, faces, choices = {}) => all.world.act(all.spook, { ...open()[step], ...choices }, ...faces);
  return { ...all, card, open, take };
}

const CHANCE = { modifier: -20 };

describe("Sandman", () => {
  it.each([
    [0, []],
    [1, []],
    [2, ["question"]],
    [3, ["question", "escape"]],
    [4, ["question", "reshape", "escape"]],
    [5, ["question", "reshape", "hope", "dread", "escape"]],
  ])("at %i Vitality offers %j for a scene", (vitality, steps) => {
    const { world, spook, card, open } = dreaming(vitality);
    expect(Object.keys(open())).toEqual([...steps, "leave"]);
    expect(notesOf(card).join().includes("with you: up to 2")).toBe(vitality >= 3);
    expect(world.value(spook, "vitality")).toBe(7 - vitality);
    world.advance(spook, 0, "scene");
    expect(open()).toEqual({});
  });

  it("makes no contact on a failure, and wakes the sleeper on a dramatic one", () => {
    const { world, spook, use } = scene();
    expect(notesOf(world.act(spook, use("contact", 0), ...dice(6))).join()).not.toContain("wakes");
    expect(notesOf(world.act(spook, use("contact", 0, CHANCE), 1)).join()).toContain("wakes");
    expect(world.steps(spook)).toEqual({});
  });

  it.each(["question", "reshape", "hope", "dread"])("wakes the sleeper when %s fails dramatically", (step) => {
    expect(notesOf(dreaming(5).take(step, [1], CHANCE)).join()).toContain("wakes");
  });

  it.each([
    ["contact", 6, [2, -1]],
    ["question", 6, [2, -1]],
    ["reshape", 7, [-1, -2]],
  ])("rolls %s with %i dice and the modifiers %j", (step, size, values) => {
    const { world, spook, use, open } = dreaming(4);
    const pool = world.preview(spook, open()[step] ?? use(step, 0));
    expect([pool.size, pool.situations.map(({ value }) => value)]).toEqual([size, values]);
  });

  it("goes deeper for the difference, with no new roll", () => {
    const { world, spook, use } = dreaming(1);
    expect(notesOf(world.act(spook, use("contact", 4))).join()).toContain("up to 2");
    expect(world.value(spook, "vitality")).toBe(3);
  });

  it("rolls and pays afresh for another sleeper", () => {
    const { world, spook, ally, use } = dreaming(1);
    world.act(spook, use("contact", 3, { target: ally }), ...dice(6, 1));
    expect(world.value(spook, "vitality")).toBe(3);
  });

  it.each([1, 2, 3, 4, 5, 6])("learns %i facts, once", (successes) => {
    const { take, open } = dreaming(2);
    expect(notesOf(take("question", dice(6, successes))).join()).toContain(`dreamer: ${successes}.`);
    expect(open()).not.toHaveProperty("question");
  });

  it("cannot question the same dream again by going deeper", () => {
    const { world, spook, use, take, open } = dreaming(2);
    take("question", dice(6, 1));
    world.act(spook, use("contact", 3));
    expect(open()).not.toHaveProperty("question");
  });

  it("reshapes again and again for nothing", () => {
    const { world, spook, take } = dreaming(4);
    take("reshape", dice(7, 1));
    take("reshape", dice(7, 1));
    expect(world.value(spook, "vitality")).toBe(3);
  });

  it.each([1, 2, 3, 4, 5])("takes or gives %i Willpower, against Composure", (successes) => {
    const { world, target, ally, take } = dreaming(5);
    take("dread", dice(5, successes));
    expect(world.value(target, "willpower")).toBe(5 - successes);
    world.act(ally, world.horror(ally, "sandman", "contact", 5, { target }), ...dice(6, 1));
    world.act(ally, world.steps(ally).hope, ...dice(4, 1));
    expect(world.value(target, "willpower")).toBe(6 - successes);
  });

  it("stirs hope or dread only once in a dream", () => {
    const { take, open } = dreaming(5);
    take("hope", dice(5, 1));
    expect(Object.keys(open())).toEqual(["question", "reshape", "escape", "leave"]);
  });

  it("escapes a waking mind for 1 Vitality and 1 Willpower", () => {
    const { world, spook, take, open } = dreaming(3);
    take("escape", dice(3, 1));
    expect([world.value(spook, "vitality"), world.value(spook, "willpower"), open()]).toEqual([3, 3, {}]);
  });

  it("stays trapped beyond the scene, until a later roll succeeds", () => {
    const { world, spook, take, open } = dreaming(3);
    take("escape", dice(3));
    world.advance(spook, 86_400, "scene");
    take("retry", dice(3));
    expect(Object.keys(open())).toEqual(["retry"]);
    take("retry", dice(3, 1));
    expect([world.value(spook, "vitality"), world.value(spook, "willpower"), open()]).toEqual([3, 3, {}]);
  });

  it("is flung out, not trapped, on a dramatic failure", () => {
    const { take, open } = dreaming(3);
    expect(notesOf(take("escape", [1], CHANCE)).join()).toContain("flung");
    expect(open()).toEqual({});
  });

  it("as a Benefit yields a fact from the recipient's next Horror alone", () => {
    const { world, spook, target, ally, offer } = scene();
    offer();
    const wail = () =>
      JSON.stringify(world.act(ally, world.horror(ally, "wail", "attack", 2, { target }), ...dice(8, 1)).parts);
    expect(wail()).toContain("kind.insight");
    expect(wail()).not.toContain("kind.insight");
    expect(world.value(spook, "vitality")).toBe(6);
  });
});
