import { beforeEach, describe, expect, it } from "vitest";
import { refusalOf } from "../../dice";
import { dice, notesOf, poolsOf, World } from "./souls";

let world;
beforeEach(() => {
  world = new World();
});

/** A spook with 1 Vitality of 12, and a Stain for each dot of Spite. */
function spiteful(rating = 3, points = 0) {
  const uuid = world.add({ morality: 10 - rating, fixedVitality: 12 });
  for (let count = 0; count < rating; count++) world.make(uuid, "stain", {}, `Stain ${count}`);
  world.harm(uuid, 11);
  reckon(uuid, { spite: points });
  return uuid;
}

const reckon = (uuid, given) =>
  world.act(uuid, { kind: "reckon", spite: 0, vitality: 0, transcended: false, ...given });
const tap = (uuid, points, successes = points, stains) =>
  world.act(uuid, { kind: "tap", points, stains }, ...dice(points, successes));
const values = (uuid, ...slugs) => slugs.map((slug) => world.value(uuid, slug));
const spite = (uuid) => values(uuid, "spite", "spite-points");
const offered = ({ parts }) => parts.flatMap(({ choices = [] }) => choices.map(({ action }) => action.kind));

describe("tapping", () => {
  it.each([
    [[8, 9, 10], 0],
    [[7, 10, 10], 1],
    [[1, 2, 7], 3],
  ])("three points with %j gives 3 Vitality and %i Spite points", (faces, gained) => {
    const spook = spiteful();
    world.act(spook, { kind: "tap", points: 3 }, ...faces);
    expect([world.value(spook, "vitality"), ...spite(spook)]).toEqual([4, 3, gained]);
  });

  it.each([
    [3, 0, 3],
    [3, 2, 3],
    [3, 5, 5],
    [0, 1, 1],
    [8, 0, 8],
  ])("at rating %i with %i points draws up to %i, and reduces neither", (rating, points, most) => {
    const spook = spiteful(rating, points);
    expect(refusalOf(() => tap(spook, most + 1))).toBe("tap");
    tap(spook, most);
    expect([world.value(spook, "vitality"), ...spite(spook)]).toEqual([1 + most, rating, points]);
  });

  it("takes no Willpower or modifier", () => {
    const spook = spiteful();
    world.act(spook, { kind: "tap", points: 2, willpower: true, modifier: 2 }, 8, 8);
    expect(world.value(spook, "willpower")).toBe(4);
  });

  it.each([
    [1, 3, 9, []],
    [2, 4, 0, ["stain"]],
    [5, 4, 3, ["stain"]],
  ])("from 8 points, %i failures make rating %i and %i points", (failed, rating, points, offers) => {
    const spook = spiteful(3, 8);
    expect(offered(tap(spook, failed, 0))).toEqual(offers);
    expect([...spite(spook), world.value(spook, "morality")]).toEqual([rating, points, 10 - rating]);
  });

  it("brings chosen Stains out for a turn a point, and then gives no Vitality", () => {
    const spook = spiteful();
    const [first, second] = ["speed", "armour", "defense"].map(
      (slug) => world.make(spook, "stain", { rules: { bonus: { kind: "rating", targets: [slug], value: 2 } } })._id,
    );
    const figures = () => values(spook, "speed", "armour", "defense");
    tap(spook, 2, 1, [first, second]);
    world.advance(spook, 5);
    expect([...figures(), ...values(spook, "vitality", "spite-points")]).toEqual([11, 2, 2, 1, 1]);
    world.advance(spook, 1);
    expect(figures()).toEqual([9, 0, 2]);
  });
});

describe("Stains", () => {
  it("are gained and lost one at a time", () => {
    const spook = world.add();
    const change = (kind) => refusalOf(() => world.act(spook, { kind, slug: "brutish" }));
    expect([change("cleanse"), change("stain"), world.value(spook, "brutish")]).toEqual(["noStain", "not refused", 1]);
    change("cleanse");
    expect(world.character(spook).items).toEqual([]);
  });

  it("rise and fall by a level, no higher than they go", () => {
    const spook = world.add();
    world.make(spook, "stain", { slug: "giant", level: 2, maxLevel: 3 });
    const change = (kind) => [refusalOf(() => world.act(spook, { kind, slug: "giant" })), world.value(spook, "giant")];
    expect(["stain", "stain", "cleanse"].map(change)).toEqual([
      ["not refused", 3],
      ["noStain", 3],
      ["not refused", 2],
    ]);
  });

  it("stop working when lost", () => {
    const spook = world.add();
    world.surface(spook, "brutish", 3);
    world.act(spook, { kind: "cleanse", slug: "brutish" });
    expect(world.character(spook).effects).toEqual([]);
  });
});

describe("the Spectres' visit", () => {
  const visited = (card) => notesOf(card).includes("visit");

  it.each([
    [9, [3], [true]],
    [9, [1, 1, 1, 1], [false, false, true, false]],
    [8, [5], [false]],
  ])("at rating %i, after taps of %j, comes %j", (rating, taps, visits) => {
    const spook = spiteful(rating);
    expect(taps.map((points) => visited(tap(spook, points)))).toEqual(visits);
  });

  it.each([
    [[[0, 1]], true],
    [[[0], [1]], true],
    [[[0]], false],
    [[[0], [0]], false],
  ])("needs two different Stains: %j, %s", (uses, comes) => {
    const spook = spiteful(9);
    const { items } = world.character(spook);
    const cards = uses.map((places) =>
      tap(
        spook,
        1,
        1,
        places.map((place) => items[place]._id),
      ),
    );
    expect(cards.some(visited)).toBe(comes);
  });

  it("is counted afresh each scene, and told to the GM alone", () => {
    const spook = spiteful(9);
    tap(spook, 2);
    world.advance(spook, 0, "scene");
    expect(visited(tap(spook, 2))).toBe(false);
    expect(tap(spook, 1).parts.find(({ text }) => text?.key.endsWith("visit")).secret).toBe(true);
  });
});

describe("degeneration", () => {
  it.each([
    [10, 5],
    [9, 5],
    [8, 4],
    [7, 4],
    [6, 3],
    [4, 3],
    [3, 2],
    [1, 2],
  ])("for a sin of level %i rolls %i dice", (level, size) => {
    const spook = spiteful(0);
    expect(notesOf(world.act(spook, { kind: "sin", level }, ...dice(size, 1)))).toEqual(["remorse"]);
    expect(world.value(spook, "morality")).toBe(10);
  });

  it("is not rolled for a sin above one's Morality", () => {
    expect(poolsOf(world.act(spiteful(), { kind: "sin", level: 8 }))).toEqual([]);
  });

  it.each([
    [1, false],
    [0, true],
  ])(
    "costs a dot and brings a Stain, and %i successes on the new Morality mean deranged: %s",
    (successes, deranged) => {
      const spook = spiteful(3, 4);
      const card = world.act(spook, { kind: "sin", level: 7 }, ...dice(4), ...dice(6, successes));
      expect([...spite(spook), offered(card), notesOf(card).includes("deranged")]).toEqual([4, 4, ["stain"], deranged]);
    },
  );

  it("brings the living no Stain", () => {
    const mortal = world.add({}, "living");
    const card = world.act(mortal, { kind: "sin", level: 2 }, ...dice(2), ...dice(6, 1));
    expect([world.value(mortal, "morality"), offered(card)]).toEqual([6, []]);
  });
});

describe("a Tether", () => {
  const settle = (uuid, fate) => world.act(uuid, { kind: "tether", item: world.make(uuid, "tether")._id, fate });

  it.each([
    ["echo", 5, 3, []],
    ["morality", 4, 2, ["cleanse"]],
    ["destroyed", 3, 4, ["stain"]],
  ])("settled as %s leaves Echo %i and Spite %i", (fate, echo, rating, offers) => {
    const spook = spiteful();
    expect([offered(settle(spook, fate)), ...values(spook, "echo", "spite")]).toEqual([offers, echo, rating]);
    expect(world.character(spook).items).toHaveLength(3);
  });

  it.each([
    [1, "destroyed"],
    [10, "echo"],
  ])("cannot move Echo past %i", (echo, fate) => {
    const spook = world.add({ echo });
    settle(spook, fate);
    expect(world.value(spook, "echo")).toBe(echo);
  });
});

describe("a reckoning", () => {
  it.each([
    [{ spite: -2 }, [3, 2, 1], []],
    [{ spite: -9 }, [3, 0, 1], []],
    [{ spite: 17 }, [5, 1, 1], ["stain", "stain"]],
    [{ vitality: 20 }, [3, 4, 12], []],
    [{ transcended: true }, [2, 4, 1], ["cleanse"]],
  ])("of %j, from rating 3 and 4 points, leaves rating, points and Vitality %j", (given, left, offers) => {
    const spook = spiteful(3, 4);
    expect(offered(reckon(spook, given))).toEqual(offers);
    expect(values(spook, "spite", "spite-points", "vitality")).toEqual(left);
  });

  it("announces a Spectre at rating 10", () => {
    expect(notesOf(reckon(spiteful(9, 9), { spite: 1 }))).toContain("10");
  });

  it.each([
    ["spirit", true],
    ["hue", false],
  ])("that brings a %s to Morality 10 ends a twin: %s", (lament, ends) => {
    const spook = spiteful(1);
    world.give(spook, "lament", lament);
    expect(notesOf(reckon(spook, { transcended: true })).includes("twinGone")).toBe(ends);
    reckon(spook, { transcended: true });
    expect(world.value(spook, "morality")).toBe(10);
  });
});
