import { describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { dice, notesOf, World } from "../souls";

function scene() {
  const world = new World();
  const spook = world.add({ presence: 4, empathy: 2 });
  const target = world.add({}, "living");
  const ally = world.add({ manipulation: 4, empathy: 4, athletics: 2 });
  const use = (step, vitality, choices = {}) =>
    world.horror(spook, "dream-walker", step, vitality, { target, ...choices });
  const offer = () =>
    world.act(spook, { kind: "benefit", item: world.held(spook, "horror", "dream-walker")._id, target: ally });
  return { world, spook, target, ally, use, offer };
}

describe("Dream-Walker", () => {
  it.each([
    [1, / 1, alone/],
    [2, / 10 alone, or 1 with 1 /],
    [3, / 100 alone, or 10 with up to 3 /],
    [4, / 1000 alone, or 100 with up to 5 /],
    [5, /Anywhere.* 1000 miles with up to 7 /],
  ])("at %i Vitality travels %s", (vitality, distance) => {
    const { world, spook, use } = scene();
    const notes = notesOf(world.act(spook, use("travel", vitality), ...dice(6, 1))).join();
    expect(notes).toMatch(distance);
    expect(notes).toContain(`${vitality + 2} turns`);
    expect(world.value(spook, "vitality")).toBe(7 - vitality);
  });

  it.each([
    [0, "do not reach"],
    [1, "10%"],
    [2, "10%"],
    [3, "10%"],
    [4, "10%"],
    [5, "just where"],
    [6, "just where"],
  ])("with %i successes says %s", (successes, text) => {
    const { world, spook, use } = scene();
    expect(notesOf(world.act(spook, use("travel", 1), ...dice(6, successes))).at(-1)).toContain(text);
  });

  it("is lost on a dramatic failure", () => {
    const { world, spook, use } = scene();
    expect(notesOf(world.act(spook, use("travel", 1, { modifier: -6 }), 1)).join()).toContain("at random");
  });

  it("traces a bond for nothing, and gains 2 dice to follow one", () => {
    const { world, spook, use } = scene();
    expect(notesOf(world.act(spook, use("trace", 0), ...dice(4, 1))).join()).toContain("matters to the sleeper");
    expect(world.preview(spook, use("travel", 1)).situations.map(({ value }) => value)).toEqual([2]);
    expect([use("trace", 1), use("travel", 0)].map((action) => refusalOf(() => world.act(spook, action)))).toEqual([
      "level",
      "level",
    ]);
  });

  it("as a Benefit makes one link at a time, for 24 hours", () => {
    const { world, spook, ally, offer } = scene();
    offer();
    world.advance(ally, 86_399, "scene");
    expect([refusalOf(offer), world.value(spook, "vitality")]).toEqual(["linked", 6]);
    world.advance(ally, 1);
    expect([world.character(spook).effects, world.character(ally).effects]).toEqual([[], []]);
  });

  it("uses the link up to carry one Benefit", () => {
    const { world, spook, ally, use, offer } = scene();
    offer();
    world.act(ally, { kind: "benefit", item: world.held(ally, "horror", "wail")._id, target: spook });
    expect(notesOf(world.act(spook, use("travel", 2), ...dice(6, 1))).join()).toContain("20 alone");
    expect([world.character(spook).effects, world.character(ally).effects]).toEqual([[], []]);
  });
});
