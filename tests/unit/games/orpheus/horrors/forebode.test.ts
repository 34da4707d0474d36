import { describe, expect, it } from "vitest";
import { dice, notesOf, poolsOf, World } from "../souls";

function scene() {
  const world = new World();
  const seer = world.add({ wits: 3, empathy: 3 });
  const glimpse = (vitality, successes) =>
    world.act(seer, world.horror(seer, "forebode", "glimpse", vitality), ...dice(6, successes));
  return { world, seer, glimpse, visions: () => world.character(seer).effects.length };
}

describe("Forebode", () => {
  it.each([
    [0, /Hours.* 1\./, 1],
    [1, /Days.* 1\./, 2],
    [2, /Weeks.* 1\./, 3],
    [3, /Months.* 1\./, 4],
    [4, /Years.* 1\./, 5],
    [5, /Years.* 10\./, 6],
  ])("at %i Vitality sees as far as %s for %i turns", (vitality, span, turns) => {
    const { world, seer, glimpse, visions } = scene();
    expect(notesOf(glimpse(vitality, 1))).toContainEqual(expect.stringMatching(span));
    expect(world.value(seer, "vitality")).toBe(7 - vitality);
    world.advance(seer, 3 * turns - 1);
    expect(visions()).toBe(1);
    world.advance(seer, 1);
    expect(visions()).toBe(0);
  });

  it.each([
    [1, /blur/],
    [2, /faintly heard/],
    [3, /eye and ear/],
    [4, /alternative/],
    [5, /whole event/],
    [6, /whole event/],
  ])("with %i successes shows %s, whatever was spent", (successes, clarity) => {
    const rows = notesOf(scene().glimpse(0, successes)).filter((note) => note.startsWith("Past"));
    expect(rows).toEqual([expect.stringMatching(clarity)]);
  });

  it("is paid for, and shows nothing, on a failure", () => {
    const { world, seer, glimpse, visions } = scene();
    expect(notesOf(glimpse(2, 0)).join()).not.toMatch(/Past/);
    expect([visions(), world.value(seer, "vitality")]).toEqual([0, 5]);
  });
});

describe("Forebode's Benefit", () => {
  it.each([
    [0, [9, 2, 2, 2, 8], 2],
    [2, [9, 2, 2, 2, 8], 2],
    [3, [9, 2, 2, 2], 1],
  ])("gives 9-again for one turn: %i seconds later, %j has %i successes", (seconds, faces, successes) => {
    const { world, seer } = scene();
    const target = world.add({ empathy: 2 });
    world.act(seer, { kind: "benefit", item: world.held(seer, "horror", "forebode")._id, target });
    expect(world.value(seer, "vitality")).toBe(6);
    expect(world.preview(target, { kind: "roll", traits: ["wits", "empathy"] }).again).toBe(10);
    world.advance(target, seconds);
    const card = world.act(target, world.horror(target, "wail", "shatter", 4), ...faces);
    expect(poolsOf(card)[0].successes).toBe(successes);
  });
});
