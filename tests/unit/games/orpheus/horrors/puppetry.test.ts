import { describe, expect, it } from "vitest";
import { dice, notesOf, poolsOf, World } from "../souls";

/** The rider rolls 7 dice and their Vitality, and the host 4. */
function scene() {
  const world = new World();
  const rider = world.add({ presence: 4, persuasion: 3, wits: 4 });
  const host = world.add({ strength: 4, dexterity: 3, stamina: 5, wits: 1, presence: 1 }, "living");
  const possess = (vitality, mine, theirs = 0, target = host) =>
    world.act(
      rider,
      world.horror(rider, "puppetry", "possess", vitality, { target }),
      ...dice(7 + vitality, mine),
      ...dice(4, theirs),
    );
  const effects = (...uuids) => uuids.map((uuid) => world.character(uuid).effects.length);
  return { world, rider, host, possess, effects };
}

describe("Puppetry", () => {
  it.each([
    [0, [4, 3, 5], [], /nudge/],
    [1, [1, 1, 1], ["hold"], /each turn/],
    [2, [1, 1, 1], [], /concentrate/],
    [3, [4, 3, 5], [], /not remember/],
    [4, [4, 3, 5], ["borrow"], /1 Skill dot/],
    [5, [4, 3, 5], ["borrow"], /memories.*5 Skill dots/],
  ])("at %i Vitality has a body of %j, its own mind, and the steps %j", (vitality, body, steps, control) => {
    const { world, rider, host, possess } = scene();
    expect(notesOf(possess(vitality, 1)).join()).toMatch(control);
    const ratings = ["strength", "dexterity", "stamina", "wits", "presence", "vitality"];
    expect(ratings.map((slug) => world.value(rider, slug))).toEqual([...body, 4, 4, 7 - vitality]);
    expect([Object.keys(world.steps(rider)), Object.keys(world.steps(host))]).toEqual([steps, []]);
  });

  it.each([
    [5, 1, 3],
    [5, 2, 60],
    [5, 4, 86_400],
    [0, 5, 3],
    [1, 5, 60],
    [3, 5, 86_400],
  ])("at %i Vitality with %i successes lasts %i seconds", (vitality, successes, seconds) => {
    const { world, rider, host, possess, effects } = scene();
    possess(vitality, successes);
    world.advance(rider, seconds - 1);
    expect(effects(rider, host)).toEqual([1, 1]);
    world.advance(rider, 1);
    expect([...effects(rider, host), world.value(rider, "strength")]).toEqual([0, 0, 2]);
  });

  it.each([
    [5, 3, 0],
    [2, 5, 0],
    [4, 5, 1],
    [5, 7, 1],
  ])("at %i Vitality with %i successes leaves %i possession after the scene", (vitality, successes, left) => {
    const { world, rider, host, possess, effects } = scene();
    possess(vitality, successes);
    world.advance(rider, 200_000);
    expect(effects(rider, host)).toEqual([1, 1]);
    world.advance(rider, 0, "scene");
    expect(effects(rider, host)).toEqual([left, left]);
  });

  it.each([
    [0, 0],
    [2, 2],
    [1, 3],
  ])("stays out with %i successes against %i", (mine, theirs) => {
    const { world, rider, host, possess, effects } = scene();
    possess(3, mine, theirs);
    expect([...effects(rider, host), world.value(rider, "vitality")]).toEqual([0, 0, 4]);
  });

  it("counts its own successes, not the margin, and caps them only after the contest", () => {
    expect(notesOf(scene().possess(3, 4, 3)).join()).toMatch(/stay for 1 day/);
    expect(notesOf(scene().possess(0, 3, 2)).join()).toMatch(/stay for 1 turn/);
  });

  it("gains up to 3 dice for knowing the host", () => {
    const { world, rider, host } = scene();
    const action = world.horror(rider, "puppetry", "possess", 0, { target: host });
    const [{ id }] = world.preview(rider, action).situations;
    expect([1, 3, 4].map((times) => world.preview(rider, { ...action, ticks: { [id]: times } }).size)).toEqual([
      8, 10, 10,
    ]);
  });

  it.each([
    [2, 1],
    [1, 0],
  ])("at 1 Vitality rolls again for free: %i successes against 1 leave %i possession", (mine, left) => {
    const { world, rider, host, possess, effects } = scene();
    possess(1, 2);
    world.act(rider, world.steps(rider).hold, ...dice(8, mine), ...dice(4, 1));
    expect([...effects(rider, host), world.value(rider, "vitality")]).toEqual([left, left, 6]);
  });

  it.each([
    [4, /use 1 dot/],
    [5, /up to 5 dots/],
  ])("at %i Vitality borrows Skills with Resolve + Presence", (vitality, dots) => {
    const { world, rider, possess } = scene();
    possess(vitality, 3);
    expect(notesOf(world.act(rider, world.steps(rider).borrow, ...dice(6, 0)))).toEqual([]);
    expect(notesOf(world.act(rider, world.steps(rider).borrow, ...dice(6, 1))).join()).toMatch(dots);
  });

  it("frees the host when the rider leaves", () => {
    const { world, rider, host, possess, effects } = scene();
    possess(4, 5);
    world.act(rider, { kind: "end", effect: world.character(rider).effects[0]._id });
    expect(effects(rider, host)).toEqual([0, 0]);
  });

  it("frees the first host when the rider takes another", () => {
    const { world, rider, host, possess, effects } = scene();
    const next = world.add({}, "living");
    possess(4, 5);
    possess(2, 3, 0, next);
    expect(effects(rider, host, next)).toEqual([1, 0, 1]);
  });

  it("has a Benefit of 2 dice, for one Horror rolled with a Mental Attribute", () => {
    const { world, rider } = scene();
    const target = world.add({ occult: 2, empathy: 2 });
    world.act(rider, { kind: "benefit", item: world.held(rider, "horror", "puppetry")._id, target });
    expect(world.value(rider, "vitality")).toBe(6);
    expect(world.preview(target, world.horror(target, "wail", "calm", 0)).size).toBe(4);
    const beckon = world.horror(target, "beckon-relic", "beckon", 0);
    expect(poolsOf(world.act(target, beckon, ...dice(6)))[0].size).toBe(6);
    expect(world.preview(target, beckon).size).toBe(4);
  });
});
