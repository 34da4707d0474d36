import { beforeEach, describe, expect, it } from "vitest";
import { useChoice } from "../../../../../src/games/incarnate/rules/activations";
import { ROUND_SECONDS } from "../../../../../src/games/incarnate/rules/injury";
import { statusEffect } from "../../../../../src/games/incarnate/rules/ordeals";
import { refusalOf } from "../../../dice";
import { partOf } from "../people";
import { BASIC, FAIL, FEAT, Mystic, notesOf } from "./mystic";

let me;
beforeEach(() => void (me = new Mystic({ perception: 60, charisma: 40, endurance: 50 })));

const become = (status) => me.world.apply({ changes: [{ actor: me.uuid, changes: [statusEffect(status)] }] });

describe("Demonic Rage", () => {
  const HOLD = "Hold back this round";
  const raging = () => me.value("agility") === 90;
  function rounds(...dice) {
    for (const die of dice) {
      me.wait(ROUND_SECONDS);
      me.press(HOLD, die);
    }
  }
  beforeEach(() => {
    me = new Mystic({ strength: 80 });
    me.take("demonic-rage");
    me.world.harm(me.uuid, 3);
    me.press("Enter the rage");
  });

  it("adds 40 to three ratings with no ceiling, and heals nothing", () => {
    expect(me.values("strength", "agility", "endurance", "will")).toEqual([120, 90, 90, 50]);
    expect(me.values("damage-modifier", "max-hp", "hp")).toEqual([14, 28, 25]);
  });

  it("takes a Will check to do anything but attack", () => {
    expect(notesOf(me.press(HOLD, FAIL))).toContain("You must attack someone this round.");
  });

  it("ends on three successes in a row", () => {
    rounds(BASIC, BASIC, FAIL, BASIC, BASIC);
    expect(raging()).toBe(true);
    rounds(BASIC);
    expect(me.values("agility", "hp")).toEqual([50, 17]);
  });

  it("cannot be dropped at will", () => {
    expect(refusalOf(() => me.act({ kind: "end", effect: me.button(HOLD).source.id }))).toBe("endsByCheck");
  });

  it("does not end on three successes in one round of a fight", () => {
    me.world.turns.set(me.uuid, { degree: "basic", spent: [] });
    for (const die of [BASIC, BASIC, BASIC]) refusalOf(() => me.press(HOLD, die));
    expect(raging()).toBe(true);
  });

  it("ends when its owner passes out", () => {
    me.world.harm(me.uuid, 24);
    me.act({ kind: "ordeal" }, 90);
    expect(me.person.statuses).toContain("unconscious");
    expect(raging()).toBe(false);
  });
});

it.each([
  ["foreboding-shiver", "Heed a foreboding", 50, /what sort of trouble/, /tells you nothing/],
  ["spiritualist", "Look for ghosts", 60, /see any ghost/, /no ghost/],
  ["spiritualist", "Call ghosts", 40, /come to you/, /No ghost comes/],
])("%s offers “%s” at %i", (slug, label, rating, success, failure) => {
  me.take(slug);
  const [passed, failed] = [me.press(label, rating), me.press(label, rating + 1)];
  expect(partOf(passed, "check").rating).toBe(rating);
  expect(notesOf(passed)[0]).toMatch(success);
  expect(notesOf(failed)[0]).toMatch(failure);
});

describe("Library", () => {
  it.each([
    ["skill", "meditation", 10],
    ["skill", "hypnosis", 10],
    ["skill", "occult", 10],
    ["skill", "fortune-telling", 10],
    ["skill", "history", 15],
    ["ritual", "surge-shield", 21],
  ])("at level 3 prices the %s %s at %i", (kind, slug, price) => {
    me.take("library", { level: 3 });
    expect(me.priceOf(kind, slug, { level: 50 })).toBe(price);
  });

  it("adds its discount to a Mentor's", () => {
    me.take("library", { level: 5 });
    me.take("mentor", { level: 4, choice: "Ada" });
    expect(me.priceOf("ritual", "surge-shield")).toBe(9);
  });
});

describe("Precognition", () => {
  it("is rolled blind at its own rating", () => {
    me.take("precognition", { level: 40 });
    expect(useChoice(me.button("Ask about the future")).action.blind).toBe(true);
    expect(partOf(me.press("Ask about the future", 40), "check")).toMatchObject({ rating: 40, degree: "basic" });
  });

  it.each([
    [25, 20, []],
    [60, 100, []],
    [65, 120, ["limit"]],
  ])("at %i costs %i, and is limited by Perception 60", (level, price, problems) => {
    expect(me.priceOf("feature", "precognition", { level })).toBe(price);
    expect(me.problems()).toEqual(problems);
  });

  it("starts at 25", () => {
    expect(refusalOf(() => me.take("precognition", { level: 20 }))).toBe("outOfRange");
  });

  it("gains nothing from Features that act on Skills", () => {
    me.take("quick-learner");
    me.take("feat-enhancement", { choice: "all" });
    me.take("virtuoso", { choice: "precognition" });
    expect(me.priceOf("feature", "precognition", { level: 50 })).toBe(60);
    expect(me.check("precognition", {}, 8)).toMatchObject({ rating: 50, degree: "excellent" });
  });
});

it("Reaper's Raincheck undoes one death for each level, and never comes back", () => {
  me.take("reapers-raincheck", { level: 2 });
  me.world.harm(me.uuid, 20);
  for (let level = 0; level < 2; level++) {
    become("dead");
    me.press("Cheat death");
    expect(me.person.statuses).toEqual(["stabilised"]);
    expect(me.value("hp")).toBe(0);
    me.wait(0, "session");
  }
  expect(refusalOf(() => me.press("Cheat death"))).toBe("noUses");
});

it("Unlucky lets the GM fail one check a session", () => {
  me.take("unlucky");
  expect(me.check("will", {}, FEAT).remedies).toMatchObject([{ forGM: true }]);
  expect(me.regret("will", FEAT)().degree).toBe("fail");
  expect(me.check("will", {}, FEAT).remedies).toEqual([]);
  me.wait(0, "session");
  expect(me.check("will", {}, FEAT).remedies).toHaveLength(1);
});
