import { beforeEach, describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { entry, partOf } from "../people";
import { BASIC, BOTCH, FAIL, GOOD } from "./mystic";
import { choicesOf, HOUR, Mystic, notesOf } from "./mystic";

let me;
beforeEach(() => void (me = new Mystic()));

const gazeAt = (other, ...dice) => me.act({ kind: "chroma", target: other.uuid }, ...dice);
const tallyOf = (card) => choicesOf(card)[0]?.action.tally ?? 0;

it.each([
  ["dual-destiny", 1, 5],
  ["dual-frailty", 1, -5],
  ["eunuch", 1, -50],
  ["sigils", 3, 30],
  ["stigmata", 2, -20],
  ["fortune", 4, 20],
  ["displaced-fulcrum", 2, 10],
  ["displaced-fulcrum", -4, -20],
  ["chromatic-intensity", 5, 25],
  ["chromatic-intensity", -3, -15],
  ["retrovisions", 1, 2],
  ["twin-concordance", 1, 2],
  ["frequent-fermata", 1, -5],
  ["discordant-reprieve", 1, 5],
  ["lackluster-destiny", 1, -10],
  ["glorious-destiny", 1, 10],
  ["eternal-love", 1, 10],
  ["weighty-yoke", 1, 2],
  ["decoupled-yoke", 1, -2],
  ["horrid-flashbacks", 1, 2],
])("%s at level %i moves Thema by %i", (slug, level, change) => {
  me.take(slug, { level });
  expect(me.value("thema")).toBe(30 + change);
});

it.each([
  ["augmented-nexus", "weak-nexus"],
  ["concealed-chroma", "visible-chroma"],
  ["decoupled-yoke", "weighty-yoke"],
  ["glorious-destiny", "lackluster-destiny"],
  ["possession-prone", "possession-resistance"],
  ["surge-prone", "surge-resistance"],
])("%s and %s exclude each other", (one, other) => {
  me.take(one);
  expect(me.problems()).toEqual([]);
  me.take(other);
  expect(me.problems()).toEqual(["excludes"]);
  expect([one, other].map((slug) => entry("feature", slug).system.rules.excludes.targets)).toEqual([[other], [one]]);
});

describe("Anachronism", () => {
  it("costs 15 on modern tasks, trained or not", () => {
    me = new Mystic({ computer: 50, "pilot:jet": 40, medicine: 40, photography: 40 });
    me.take("anachronism");
    expect(me.ratings("computer", "pilot:jet", "firearms", "photography", "will")).toEqual([35, 25, 10, 40, 50]);
    expect(me.ticked("medicine", "Nothing modern about the task")).toBe(40);
    expect(me.ticked("photography", "Strictly modern task")).toBe(25);
    expect(me.check("computer").situations).toHaveLength(1);
  });

  it("cannot go with Technophile", () => {
    me.take("anachronism");
    me.take("technophile");
    expect(me.problems()).toEqual(["excludes"]);
  });
});

describe("Chromas", () => {
  let other;
  beforeEach(() => void (other = new Mystic({}, me.world)));

  it("Destiny's Eyes adds 20 to reading one, and to nothing else", () => {
    me.take("destinys-eyes");
    expect([partOf(gazeAt(other, FAIL), "check").rating, ...me.ratings("perception")]).toEqual([50 + 20 - 10, 50]);
  });

  it("Concealed Chroma shows nothing even to a Feat", () => {
    expect(notesOf(gazeAt(other, 1))).toEqual(["chroma.seen"]);
    other.take("concealed-chroma");
    expect(notesOf(gazeAt(other, 1))).toEqual(["chroma.none"]);
  });

  it("Visible Chroma glows when a Channel opens", () => {
    me.take("visible-chroma");
    expect(notesOf(me.channel("strength", BASIC, FAIL))).toContain("channel.glows");
    expect(notesOf(other.channel("strength", BASIC, FAIL))).not.toContain("channel.glows");
  });

  it("Sigils and Stigmata taken as Features show in one", () => {
    other.take("sigils", { level: 2 });
    other.take("stigmata");
    expect(partOf(gazeAt(other, GOOD), "note").text.values).toMatchObject({ sigils: 2, stigmata: 1 });
  });
});

describe("Balance", () => {
  it.each([
    ["dual-destiny", "destiny"],
    ["dual-frailty", "frailty"],
  ])("%s allows a second %s", (slug, choice) => {
    for (const each of ["mercy", "anger"]) me.world.give(me.uuid, "concordance", each, { choice });
    expect(me.problems()).toEqual([choice]);
    me.take(slug);
    expect(me.problems()).toEqual([]);
  });

  it.each([
    [2, 60],
    [-4, 30],
  ])("Displaced Fulcrum %i starts and resets Balance at %i", (level, fulcrum) => {
    me.take("displaced-fulcrum", { level });
    expect(me.values("fulcrum", "balance")).toEqual([fulcrum, fulcrum]);
    me.shift(100);
    me.shift(-100);
    expect([me.marks(), me.value("balance")]).toEqual([["sigil", "stigma"], fulcrum]);
  });

  it.each([
    ["glorious-destiny", 22],
    ["lackluster-destiny", 7],
  ])("%s makes 15 points of Destiny %i, and leaves Frailty and tests alone", (slug, gain) => {
    me.take(slug);
    me.shift(-30);
    expect(me.value("balance")).toBe(20);
    me.act({ kind: "check", slug: "will", testBalance: true }, 20, BASIC);
    expect(me.value("balance")).toBe(30);
    me.shift(15);
    expect(me.value("balance")).toBe(30 + gain);
  });

  it.each([
    ["discordant-reprieve", -50, 20, 2, ["sigil"]],
    ["discordant-reprieve", -50, 20, 20, []],
    ["discordant-reprieve", -50, 20, 21, ["stigma"]],
    ["frequent-fermata", 50, 30, 30, ["sigil"]],
    ["frequent-fermata", 50, 30, 31, []],
    ["frequent-fermata", 50, 30, 94, ["stigma"]],
  ])("%s after a shift of %i rolls Will at %i, and %i leaves %j", (slug, points, rating, die, marks) => {
    me.take(slug);
    expect(partOf(me.shift(points, die), "check").rating).toBe(rating);
    expect([me.marks(), me.value("balance")]).toEqual([marks, 50]);
  });
});

describe("Fortune", () => {
  beforeEach(() => void me.take("fortune", { level: 2 }));

  it("rerolls one failure a session for each level, and keeps the better", () => {
    expect(me.regret("will", FAIL)(GOOD).degree).toBe("good");
    expect(me.regret("will", FAIL)(BOTCH).degree).toBe("fail");
    expect(me.check("will", {}, FAIL).remedies).toEqual([]);
    me.wait(0, "session");
    expect(me.regret("will", BOTCH)(BASIC).degree).toBe("basic");
  });

  it("rerolls no success, and nothing twice", () => {
    expect(me.check("will", {}, BASIC).remedies).toEqual([]);
    expect(me.regret("will", FAIL)(FAIL).remedies).toEqual([]);
  });

  it("rerolls a Channel's Botch before any Surge", () => {
    const check = partOf(me.channel("strength", BOTCH), "check");
    const amendment = { check, remedy: check.remedies[0].id };
    me.act({ kind: "channel", life: me.life, slug: "strength", amendment }, BASIC, FAIL);
    expect(me.value("strength")).toBe(80);
  });
});

describe("Mentor", () => {
  it.each([
    [1, "skill", "history", 14],
    [4, "skill", "history", 12],
    [4, "skill", "stealth", 15],
    [2, "ritual", "surge-shield", 27],
  ])("at level %i prices the %s %s at %i", (level, kind, slug, price) => {
    me.take("mentor", { level, choice: "Ada" });
    expect(me.priceOf(kind, slug, { level: 50 })).toBe(price);
  });

  it("makes Channel cheaper to raise", () => {
    me.take("mentor", { level: 4, choice: "Ada" });
    me.award(20);
    const before = me.value("cp-left");
    me.act({ kind: "buy", slug: "channel", life: "" });
    expect([me.value("channel"), before - me.value("cp-left")]).toEqual([55, 12]);
  });
});

describe("Past Imperfect", () => {
  beforeEach(() => void me.take("past-imperfect"));

  it("spoils half of all answers", () => {
    expect([50, 51].map((die) => notesOf(me.act({ kind: "inquire", life: me.life }, BASIC, die))[1])).toEqual([
      "inquire.answer.faulty",
      "inquire.answer.detailed",
    ]);
  });

  it.each([
    [[BASIC], true],
    [[FAIL, 1], false],
    [[BOTCH, 1], false],
  ])("after a possession check of %j gives the trait asked for: %s", (dice, right) => {
    me.channel("finance", BASIC, ...dice);
    expect([me.channels().length, me.value("finance")]).toEqual([1, right ? 45 : 0]);
  });
});

describe("Relic", () => {
  it("adds 10 a level to channelling one Skill from one life, and 5 to using it", () => {
    me.world.give(me.uuid, "skill", "finance", { level: 20, within: me.elder });
    me.bond("relic", { level: 3, choice: "finance" });
    expect([me.channelRating("finance"), me.channelRating("archery"), me.channelRating("finance", me.elder)]).toEqual([
      80, 50, 50,
    ]);
    me.channel("finance", BASIC, FAIL);
    expect(me.ratings("finance", "intelligence")).toEqual([60, 50]);
  });

  it.each(["language:latin", "language"])("taken for %s helps to channel and use Latin", (choice) => {
    me.world.give(me.uuid, "skill", "language", { level: 40, choice: "Latin", within: me.life });
    me.bond("relic", { choice });
    const drawn = partOf(me.channel("language:latin", BASIC, FAIL), "check");
    expect([drawn.rating, ...me.ratings("language:latin")]).toEqual([60, 45]);
  });
});

describe("Reprise", () => {
  beforeEach(() => void me.take("reprise"));

  it("adds 20 to all but Channel for an hour, and fills no slot", () => {
    me.press("Enter a Reprise", BASIC);
    me.wait(HOUR - 1);
    expect([...me.ratings("will", "stealth"), me.channelRating("will"), me.channels()]).toEqual([70, 45, 50, []]);
    me.wait(1);
    expect(me.ratings("will")).toEqual([50]);
  });

  it("can be tried once a session", () => {
    me.press("Enter a Reprise", FAIL);
    expect([...me.ratings("will"), refusalOf(() => me.press("Enter a Reprise"))]).toEqual([50, "noUses"]);
    me.wait(0, "session");
    expect(tallyOf(me.press("Enter a Reprise", BOTCH, 31, 30))).toBe(1);
  });
});

describe("The Beast Reborn", () => {
  const CALL = "Call up the Beast";
  beforeEach(() => {
    me = new Mystic({ computer: 50, photography: 40 });
    me.take("the-beast-reborn");
  });

  it("changes six ratings for as long as a Channel, once a session", () => {
    expect(partOf(me.press(CALL, GOOD), "check").rating).toBe(50);
    me.wait(HOUR - 1);
    expect(me.values("strength", "agility", "endurance", "perception", "intelligence", "charisma", "will")).toEqual([
      70, 70, 70, 70, 30, 30, 50,
    ]);
    expect(me.values("max-hp", "damage-modifier")).toEqual([24, 4]);
    me.wait(1);
    expect([me.value("strength"), refusalOf(() => me.press(CALL))]).toEqual([50, "noUses"]);
  });

  it("costs 20 with modern technology", () => {
    me.press(CALL, GOOD);
    expect([...me.ratings("computer", "photography"), me.ticked("photography", "Using modern technology")]).toEqual([
      30, 40, 20,
    ]);
  });

  it("fills a slot", () => {
    me.press(CALL, GOOD);
    me.channel("finance", BASIC, FAIL);
    expect(refusalOf(() => me.channel("archery"))).toBe("slotsFull");
  });

  it("takes a Will check to dismiss", () => {
    me.press(CALL, GOOD);
    expect(refusalOf(me.endChannel)).toBe("endsByCheck");
    me.press("Dismiss the Beast", FAIL);
    expect(me.value("strength")).toBe(70);
    me.press("Dismiss the Beast", BASIC);
    expect(me.value("strength")).toBe(50);
  });

  it("shows a Visible Chroma, like any Channel", () => {
    me.take("visible-chroma");
    expect(notesOf(me.press(CALL, GOOD))).toContain("channel.glows");
  });
});
