import { beforeEach, describe, expect, it } from "vitest";
import { rulesWith } from "../../../../../src/games/incarnate/rules/behaviours";
import { pointsOf } from "../../../../../src/games/incarnate/rules/points";
import { ownRules } from "../../../../../src/games/incarnate/rules/profile";
import { refusalOf } from "../../../dice";
import { entry } from "../people";
import { BASIC, DAY, FAIL, FEAT, HOUR, Mystic, notesOf } from "./mystic";

let me;
beforeEach(() => void (me = new Mystic()));

it.each([
  ["consonant-incarnation", 3, 65],
  ["ornery-incarnation", 2, 40],
  ["incarnate-incarnation", 1, 60],
])("%s at level %i makes Channel %i for its own life alone", (slug, level, rating) => {
  me.bond(slug, { level });
  expect([me.channelRating("will"), me.channelRating("will", me.elder)]).toEqual([rating, 50]);
});

it.each([
  ["experienced-incarnation", 3, 950],
  ["weak-incarnation", 5, 550],
  ["incarnate-incarnation", 1, 1000],
])("%s at level %i gives its life %i points", (slug, level, budget) => {
  me.bond(slug, { level });
  expect([me.life, me.elder, ""].map((life) => pointsOf(me.person, life).budget)).toEqual([budget, 800, 1000]);
});

it.each([
  ["blocked-incarnation", "weak-incarnation"],
  ["blocked-incarnation", "the-bitch-is-back"],
  ["blocked-incarnation", "studious-incarnation"],
  ["consonant-incarnation", "incarnate-incarnation"],
  ["experienced-incarnation", "weak-incarnation"],
  ["incarnate-incarnation", "weak-incarnation"],
  ["ornery-incarnation", "studious-incarnation"],
  ["studious-incarnation", "weak-incarnation"],
])("%s and %s cannot share a life", (one, other) => {
  me.bond(one);
  me.bond(other, { within: me.elder });
  expect(me.problems()).not.toContain("excludes");
  me = new Mystic();
  me.bond(one);
  me.bond(other);
  expect(me.problems()).toEqual(["excludes"]);
  expect(entry("feature", one).system.rules.excludes.targets).toContain(other);
  expect(entry("feature", other).system.rules.excludes.targets).toContain(one);
});

it.each(["incarnate-incarnation", "modern-incarnation"])("%s can be taken only once", (slug) => {
  me.bond(slug);
  expect(refusalOf(() => me.bond(slug, { within: me.elder }))).toBe("alreadyHas");
});

it("Modern Incarnation cannot go with Anachronism", () => {
  me.bond("modern-incarnation");
  expect(me.problems()).toEqual([]);
  me.take("anachronism");
  expect(me.problems()).toEqual(["excludes"]);
});

it("Blocked Incarnation shuts off one life, which still counts towards Thema", () => {
  me.bond("blocked-incarnation");
  expect(refusalOf(() => me.channel("strength"))).toBe("blocked");
  expect(refusalOf(() => me.act({ kind: "inquire", life: me.life }))).toBe("blocked");
  expect([me.channelRating("will", me.elder), me.value("thema")]).toEqual([50, 30]);
});

describe("False Incarnation", () => {
  it("gives 50 points, and its life costs nothing and adds no Thema", () => {
    const before = me.value("cp-spent");
    me.take("false-incarnation", { within: me.world.addLife(me.uuid) });
    expect([me.value("cp-spent") - before, me.value("thema")]).toEqual([-50, 30]);
  });

  it("makes other Rapport with that life free and empty", () => {
    me.bond("false-incarnation");
    const prices = ["incarnate-incarnation", "ornery-incarnation"].map((slug) =>
      me.priceOf("feature", slug, { within: me.life }),
    );
    expect([...prices, me.value("thema")]).toEqual([0, 0, 20]);
  });

  it("never yields a trait or an answer", () => {
    me.bond("false-incarnation");
    me.channel("strength", FEAT);
    expect(me.value("strength")).toBe(50);
    expect(notesOf(me.act({ kind: "inquire", life: me.life }, BASIC))).toContain("inquire.answer.silent");
  });
});

describe("Incarnate Incarnation", () => {
  it("adds 10 Thema, and lets its life take what only Incarnates can", () => {
    expect(refusalOf(() => me.bond("fortune"))).toBe("notForLives");
    me.bond("incarnate-incarnation");
    me.bond("fortune");
    expect([me.value("thema"), me.problems()]).toEqual([40, []]);
  });

  it("cannot be the earliest life", () => {
    me.bond("incarnate-incarnation", { within: me.elder });
    expect(me.problems()).toEqual(["earliest"]);
  });
});

it.each([
  ["fails its check", [FAIL], 80],
  ["passes, and so do you", [BASIC, BASIC], 80],
  ["passes, and you fail", [BASIC, FAIL], 50],
])("an Ornery life that %s", (_, dice, strength) => {
  me.bond("ornery-incarnation");
  me.channel("strength", 40, ...dice);
  expect(me.value("strength")).toBe(strength);
});

it("an Ornery life's Feat is a possession as usual", () => {
  me.bond("ornery-incarnation");
  me.channel("strength", 40, FEAT);
  expect(me.possessor()).toBe(me.life);
});

it("a Self-Aware life is awake when asked, and no other", () => {
  me.bond("self-aware-incarnation");
  expect([me.life, me.elder].map((life) => notesOf(me.act({ kind: "inquire", life }, BASIC))[0])).toEqual([
    "inquire.aware",
    "inquire.asked",
  ]);
});

it("a Studious life matches each award at no cost to the Incarnate", () => {
  me.bond("studious-incarnation");
  me.award(13);
  expect(["", me.life, me.elder].map((life) => pointsOf(me.person, life).earned)).toEqual([13, 13, 0]);
});

it("The Bitch is Back lets one life take over, with no way back for a day", () => {
  me.bond("the-bitch-is-back");
  expect([me.life, me.elder].map((life) => rulesWith(ownRules(me.person), "intruder", life).length)).toEqual([1, 0]);
  me.act({ kind: "possess", life: me.life, seconds: DAY });
  me.wait(DAY - HOUR, "scene");
  expect([me.value("strength"), refusalOf(() => me.act({ kind: "regain" }))]).toEqual([80, "heldFast"]);
  me.wait(HOUR, "scene");
  me.act({ kind: "regain" }, BASIC);
  expect(me.value("strength")).toBe(50);
});
