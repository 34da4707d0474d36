import { beforeEach, describe, expect, it } from "vitest";
import { groupCheck } from "../../../../src/games/incarnate/rules/checks";
import { rule } from "../../../../src/resolution/rule-entries";
import { refusalOf } from "../../dice";
import { World } from "./people";

let world;
beforeEach(() => void (world = new World()));

describe("the worked examples", () => {
  it("Joris diagnoses with Medicine 70", () => {
    const joris = world.add({ medicine: 70 });
    expect([28, 58, 78, 98].map((die) => world.check(joris, "medicine", {}, die).degree)).toEqual([
      "good",
      "basic",
      "fail",
      "botch",
    ]);
  });

  it("Marcia's fog turns a Feat into an Excellent", () => {
    const marcia = world.add({ artillery: 80 });
    expect(world.check(marcia, "artillery", { modifier: -20 }, 8)).toMatchObject({ rating: 60, degree: "excellent" });
    expect(world.check(marcia, "artillery", {}, 8).degree).toBe("feat");
  });

  it("Winston is seen by the sentry", () => {
    const winston = world.add({ stealth: 85 });
    expect(world.check(winston, "stealth", { modifier: -25, against: { rating: 70 } }, 72)).toMatchObject({
      rating: 50,
      degree: "fail",
    });
  });
});

it("rolls an untrained Skill on its limiting Attribute at −25, or as the GM says", () => {
  const who = world.add({ agility: 60, will: 80 });
  expect(world.check(who, "stealth").rating).toBe(35);
  expect(world.check(who, "stealth", { untrained: { attribute: "will", penalty: -40 } }).rating).toBe(40);
  expect(refusalOf(() => world.check(who, "levitation"))).toBe("unknownTrait");
});

it("keeps specialisations apart, and lets Drive and Pilot (car) serve for each other", () => {
  const [linguist, driver, pilot] = [
    world.add({ "language:french": 45 }),
    world.add({ drive: 40 }),
    world.add({ "pilot:car": 35 }),
  ];
  expect(["language:french", "language:german"].map((slug) => world.check(linguist, slug).rating)).toEqual([45, 25]);
  expect([
    world.check(driver, "pilot:car").rating,
    world.check(pilot, "drive").rating,
    world.check(driver, "pilot:jet").rating,
  ]).toEqual([40, 35, 25]);
});

it("has the best of a group roll, supported by each of the others", () => {
  const group = [40, 80, 65].map((strength) => world.character(world.add({ strength })));
  const [{ character, action }] = groupCheck(group, { kind: "check", slug: "strength" }, world);
  expect(character).toBe(group[1]);
  expect(world.check(character.uuid, "strength", action).rating).toBe(80 + 7 - 5);
});

it("spends an effect that ends by use only on a check that it touches", () => {
  const who = world.add();
  const system = { ends: "use", uses: 2, rules: { a: rule({ targets: ["will"], value: 20 }) } };
  world.apply({ changes: [{ actor: who, changes: [{ kind: "effect", name: "Pep talk", system }] }] });
  expect(["will", "strength", "will", "will"].map((slug) => world.check(who, slug).rating)).toEqual([70, 50, 70, 50]);
});

describe("shipped rule entries", () => {
  it("Behemoth raises two ratings, and so damage and hit points, but not their price", () => {
    const who = world.add({ strength: 60, endurance: 50 });
    const before = world.value(who, "cp-spent");
    world.give(who, "feature", "behemoth");
    expect(["strength", "endurance", "damage-modifier", "max-hp"].map((slug) => world.value(who, slug))).toEqual([
      70, 60, 4, 22,
    ]);
    expect(world.value(who, "cp-spent") - before).toBe(50);
  });

  it("Obese lowers checks and leaves ratings alone", () => {
    const who = world.add({ stealth: 40, history: 40 });
    world.give(who, "feature", "obese");
    expect(
      ["endurance", "agility", "stealth", "swimming", "history"].map((slug) => world.check(who, slug).rating),
    ).toEqual([40, 40, 30, 15, 40]);
    expect(world.value(who, "max-hp")).toBe(20);
  });

  it("Technophile helps only the Skills that the character has", () => {
    const who = world.add({ computer: 40, mechanic: 30, physics: 40 });
    world.give(who, "feature", "technophile");
    expect(["computer", "mechanic", "electronics", "physics"].map((slug) => world.check(who, slug).rating)).toEqual([
      50, 40, 25, 40,
    ]);
  });

  it("Shy costs 5, and 5 more for each ten listeners, to 30 in all", () => {
    const who = world.add({ acting: 50 });
    world.give(who, "feature", "shy");
    const [{ id }] = world.check(who, "charisma").situations;
    expect([0, 2, 9].map((tens) => world.check(who, "acting", { ticks: { [id]: tens } }).rating)).toEqual([45, 35, 20]);
    expect(world.check(who, "will")).toMatchObject({ rating: 50, situations: [] });
  });
});
