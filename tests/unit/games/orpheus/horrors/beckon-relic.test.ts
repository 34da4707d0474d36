import { describe, expect, it } from "vitest";
import { dice, notesOf, poolsOf, World } from "../souls";

function scene() {
  const world = new World();
  const wisp = world.add({ wits: 4, occult: 3 });
  const action = (vitality, choices = {}) => world.horror(wisp, "beckon-relic", "beckon", vitality, choices);
  const beckon = (vitality, successes) => world.act(wisp, action(vitality), ...dice(7, successes));
  const relics = () => world.character(wisp).effects.length;
  const aided = () => {
    const target = world.add({ empathy: 2, medicine: 2 });
    world.act(wisp, { kind: "benefit", item: world.held(wisp, "horror", "beckon-relic")._id, target });
    return target;
  };
  return { world, wisp, action, beckon, relics, aided };
}

describe("Beckon Relic", () => {
  it.each([
    [0, /Very small.*freely/],
    [1, /Small.*freely/],
    [2, /Medium.*1 passenger/],
    [3, /Fairly large/],
    [4, /Large.*2 passengers/],
    [5, /Very large.*3 passengers/],
  ])("at %i Vitality brings a relic of its size for the scene", (vitality, size) => {
    const { world, wisp, beckon, relics } = scene();
    expect(notesOf(beckon(vitality, 1)).join()).toMatch(size);
    world.advance(wisp, 600);
    expect([relics(), world.value(wisp, "vitality")]).toEqual([1, 7 - vitality]);
    world.advance(wisp, 0, "scene");
    expect(relics()).toBe(0);
  });

  it.each([
    [0, 0, false],
    [1, 1, false],
    [2, 1, false],
    [3, 1, false],
    [4, 1, false],
    [5, 1, true],
    [7, 1, true],
  ])("with %i successes brings %i relic, a finer one: %s", (successes, count, finer) => {
    const { beckon, relics } = scene();
    const notes = notesOf(beckon(1, successes)).join();
    expect([relics(), notes.includes("at least 2 higher"), notes.includes("Spectres")]).toEqual([count, finer, false]);
  });

  it("alerts Spectres on a dramatic failure", () => {
    const { world, wisp, action, relics } = scene();
    expect(notesOf(world.act(wisp, action(0, { modifier: -7 }), 1)).join()).toMatch(/Spectres/);
    expect(relics()).toBe(0);
  });

  it.each([
    [/class/, 1, 6],
    [/particular/, 1, 5],
    [/quality/, 3, 4],
  ])("asked with %s %i times over rolls %i dice", (request, times, size) => {
    const { world, wisp, action } = scene();
    const { id } = world.preview(wisp, action(0)).situations.find(({ when }) => request.test(when));
    expect(world.preview(wisp, action(0, { ticks: { [id]: times } })).size).toBe(size);
  });

  it.each([1, 2, 3, 4, 5])("at %i Vitality fades that many turns after it is let go", (vitality) => {
    const { world, wisp, beckon, relics } = scene();
    beckon(vitality, 1);
    world.act(wisp, world.steps(wisp).drop);
    world.advance(wisp, 3 * vitality - 1);
    expect(relics()).toBe(1);
    world.advance(wisp, 1);
    expect(relics()).toBe(0);
  });

  it("keeps several relics, and one of 0 Vitality fades alone and at once", () => {
    const { world, wisp, beckon, relics } = scene();
    beckon(2, 1);
    beckon(0, 1);
    expect(relics()).toBe(2);
    world.act(wisp, world.steps(wisp).drop);
    expect(relics()).toBe(1);
  });

  it("has a Benefit that gives Wail its own doubled area, once", () => {
    const { world, wisp, aided } = scene();
    const banshee = aided();
    const scream = () => notesOf(world.act(banshee, world.horror(banshee, "wail", "attack", 2), ...dice(4))).join();
    expect(scream()).toMatch(/24 yards/);
    expect(scream()).toMatch(/12 yards/);
    expect(world.value(wisp, "vitality")).toBe(6);
  });

  it("has a Benefit that gives Storm-Wending its own rerolls", () => {
    const { world, aided } = scene();
    const other = aided();
    const card = world.act(other, world.horror(other, "storm-wending", "position", 0), ...dice(4), 8, 8);
    expect(poolsOf(card)[0].successes).toBe(2);
  });
});
