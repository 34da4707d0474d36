import { beforeEach, expect, it } from "vitest";
import { problemsOf } from "../../../../src/games/incarnate/rules/problems";
import { refusalOf } from "../../dice";
import { World } from "./people";

let world, who;
beforeEach(() => {
  world = new World();
  who = world.add();
});

/** Seven Attributes at 50. */
const AVERAGE = 210;
const spent = () => world.value(who, "cp-spent") - AVERAGE;

it("adds up Attributes, Channel, Skills, Features and Rituals", () => {
  who = world.add({ strength: 60, will: 80, channel: 50, firearms: 45, "language:french": 30 });
  world.give(who, "feature", "shy");
  world.give(who, "ritual", "surge-shield");
  expect(world.value(who, "cp-spent")).toBe(5 * 30 + 50 + 100 + 45 + 10 + 6 - 30 + 30);
});

it.each([
  ["phobia", { level: 3, choice: "Dogs" }, -30],
  ["phobia", { level: -3 }, -30],
  ["reputation", { level: 2 }, 30],
  ["reputation", { level: -2 }, -30],
  ["fame", { level: 4 }, 50],
  ["wealth", { level: -2 }, -30],
  ["wealth", { level: 6 }, 90],
  ["age", { level: 2 }, -60],
  ["keen-senses", { choice: "Sight" }, 25],
  ["keen-senses", { choice: "smell" }, 15],
  ["feat-enhancement", { choice: "firearms" }, 20],
  ["feat-enhancement", { choice: "all" }, 200],
  ["influence", { level: 3, choice: "police" }, 45],
  ["insane", { level: 45 }, -45],
  ["precognition", { level: 50 }, 60],
])("prices %s taken as %j at %i", (slug, picks, price) => {
  world.give(who, "feature", slug, picks);
  expect(spent()).toBe(price);
});

it("raises a Feature that is taken again, and never lowers or doubles it", () => {
  world.give(who, "feature", "augmented-nexus");
  expect(world.give(who, "feature", "augmented-nexus").system.level).toBe(2);
  expect(refusalOf(() => world.give(who, "feature", "augmented-nexus", { level: 1 }))).toBe("notHigher");
  world.give(who, "feature", "augmented-nexus");
  expect(refusalOf(() => world.give(who, "feature", "augmented-nexus"))).toBe("alreadyHas");
  expect(spent()).toBe(60);
});

it("takes a repeatable Feature once for each choice", () => {
  for (const choice of ["Dogs", "Heights", " dogs"]) world.give(who, "feature", "phobia", { choice });
  const phobias = world.character(who).items.map(({ system }) => [system.choice, system.level]);
  expect(Object.fromEntries(phobias)).toEqual({ Dogs: 2, Heights: 1 });
});

it.each([
  ["feature", "phobia", { level: 5 }, "outOfRange"],
  ["feature", "reputation", { level: 0 }, "levelZero"],
  ["feature", "keen-senses", { choice: "humour" }, "unknownOption"],
  ["feature", "shy", { choice: "very" }, "noChoice"],
  ["feature", "virtuoso", { choice: "all" }, "oneSkill"],
  ["skill", "stealth", { level: 400 }, "outOfRange"],
])("refuses the %s %s taken as %j", (kind, slug, picks, reason) => {
  expect(refusalOf(() => world.give(who, kind, slug, picks))).toBe(reason);
});

it("keeps what belongs to Incarnates from mortals", () => {
  const mortal = world.add({}, "mortal");
  const tried = [
    ["ritual", "surge-shield"],
    ["feature", "fortune"],
    ["order", "canonic-ensemble"],
    ["feature", "tall"],
  ];
  expect(tried.map(([kind, slug]) => refusalOf(() => world.give(mortal, kind, slug)))).toEqual([
    ...Array(3).fill("incarnatesOnly"),
    "not refused",
  ]);
});

it("makes the first Concordance a Destiny and the next a Frailty", () => {
  expect(["mercy", "anger"].map((slug) => world.give(who, "concordance", slug).system.role)).toEqual([
    "destiny",
    "frailty",
  ]);
});

it("warns of a Skill above its bought Attribute, whatever the bonuses, and of overspending", () => {
  who = world.add({
    strength: 50,
    climbing: 55,
    ...Object.fromEntries(
      ["agility", "endurance", "perception", "intelligence", "charisma", "will"].map((slug) => [slug, 95]),
    ),
  });
  world.give(who, "feature", "behemoth");
  expect(problemsOf(world.character(who)).map(({ text }) => text)).toMatchObject([
    { key: "INCARNATE.problem.overspent", values: { points: 6 * 160 + 30 + 20 + 50 - 1000 } },
    { key: "INCARNATE.problem.limit" },
    { key: "INCARNATE.problem.noLives" },
  ]);
});
