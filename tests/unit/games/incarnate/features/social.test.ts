import { beforeEach, describe, expect, it } from "vitest";
import { entries } from "../../../content";
import { Mystic } from "./mystic";

let me;
beforeEach(() => void (me = new Mystic({ acting: 40, history: 40 })));

it.each(["social", "supernatural", "incarnate", "rapport"])(
  "every %s Feature has rules or is narrative",
  (category) => {
    const features = entries.filter(({ system }) => system.category === category);
    expect(features.length).toBeGreaterThan(0);
    const amiss = features.filter(({ system }) => system.narrative === Object.keys(system.rules).length > 0);
    expect(amiss.map(({ name }) => name)).toEqual([]);
  },
);

describe("Archaic Upbringing", () => {
  it.each([
    [1, "computer", true],
    [1, "genetics", true],
    [1, "firearms", false],
    [2, "computer", true],
    [2, "physics", true],
    [2, "firearms", true],
    [2, "drive", true],
    [2, "pilot:car", true],
    [2, "pilot:boat", false],
    [2, "archery", false],
  ])("at level %i, starting with %s is barred: %s", (level, skill, barred) => {
    me = new Mystic({ [skill]: 5 });
    me.take("archaic-upbringing", { level });
    expect(me.problems()).toEqual(barred ? ["startingCap"] : []);
  });

  it.each([
    [1, "computer", 7],
    [1, "firearms", 5],
    [2, "computer", 10],
    [2, "firearms", 10],
    [2, "archery", 5],
  ])("at level %i, learning %s at 25 in play costs %i", (level, skill, price) => {
    me.take("archaic-upbringing", { level });
    me.award(10);
    expect(me.priceOf("skill", skill, { level: 25 })).toBe(price);
    expect(me.problems()).toEqual([]);
  });
});

it.each([
  [3, 15],
  [-5, -25],
])("Reputation %i gives %i with those who know you", (level, change) => {
  me.take("reputation", { level });
  expect(me.ratings("charisma", "acting")).toEqual([50, 40]);
  expect(["charisma", "acting"].map((slug) => me.ticked(slug, "They know who you are"))).toEqual([
    50 + change,
    40 + change,
  ]);
  expect(me.check("history").situations).toEqual([]);
});

it("Second-class costs 20 with most people", () => {
  me.take("second-class");
  expect(me.ratings("charisma", "acting", "history")).toEqual([30, 20, 40]);
  expect(me.ticked("charisma", "Among the unprejudiced")).toBe(50);
  expect(me.value("charisma")).toBe(50);
});

it("Title gives from 5 to 30, whatever it cost", () => {
  me.take("title", { level: 20, choice: "Judge" });
  expect([0, 1, 6, 7].map((times) => me.ticked("charisma", "Your title carries weight", times))).toEqual([
    50, 55, 80, 80,
  ]);
});

describe("Wealth", () => {
  it.each([
    [-2, 0],
    [-1, 50],
    [1, 300],
    [2, 1000],
    [3, 3000],
    [4, 10_000],
    [5, 30_000],
    [6, 100_000],
  ])("at level %i leaves %i a month in place of 100", (level, cash) => {
    expect(me.value("monthly-cash")).toBe(100);
    me.take("wealth", { level });
    expect(me.value("monthly-cash")).toBe(cash);
  });

  it.each([
    [2, 3000],
    [6, 100_000],
  ])("at level %i leaves %i to someone who lives a class lower", (level, cash) => {
    me.take("wealth", { level });
    me.press("Live one class lower");
    me.press("Live one class lower");
    expect(me.value("monthly-cash")).toBe(cash);
  });
});
