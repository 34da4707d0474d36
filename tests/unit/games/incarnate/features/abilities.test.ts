import { describe, expect, it } from "vitest";
import { groupCheck } from "../../../../../src/games/incarnate/rules/checks";
import { rulebook } from "../../../../../src/games/incarnate/rules/rulebook";
import { scripted } from "../../../dice";
import { partOf, World } from "../people";
import { eitherWay, having, offAndOn, Player } from "./mundane";

it.each([
  ["animal-affinity", ["ride", "animal-handling", "falconry", "veterinarian"], 50, 35],
  ["entrepreneur", ["appraise", "bargain", "bureaucracy", "finance"], 50, 25],
  ["innumerate", ["appraise", "astronomy", "bargain", "finance", "game-playing"], 20, 5],
  ["perfect-pitch", ["musical-instrument", "singing"], 50, 35],
  ["technophile", ["computer", "electronics", "mechanic", "mechanical-engineer"], 50, 25],
  ["technophobe", ["computer", "electronics", "mechanic", "mechanical-engineer"], 20, 5],
])("%s takes %j from 40 to %i, and untrained to %i", (feature, skills, trained, untrained) => {
  for (const skill of skills) {
    expect(having(feature, { [skill]: 40, history: 40 }).ratings(skill, "history")).toEqual([trained, 40]);
    expect(having(feature).ratings(skill)).toEqual([untrained]);
  }
});

it.each([
  ["alertness", "perception", "Sudden or surprising", 65],
  ["animal-affinity", "biology", "Concerns animals", 60],
  ["beginners-luck", "agility", "Never tried before today", 80],
  ["orators-voice", "charisma", "Your voice matters", 60],
  ["orators-voice", "singing", "Your voice matters", 60],
  ["orators-voice", "debate", "Your voice matters", 60],
  ["technophobe", "photography", "Depends on a complex device", 30],
  ["technophobe", "research", "Depends on a complex device", 30],
  ["technophobe", "intelligence", "Depends on a complex device", 30],
  ["uneducated", "intelligence", "Needs book learning", 40],
  ["uneducated", "history", "Needs book learning", 40],
])("%s changes %s only when told: %s", (feature, slug, label, rating) => {
  expect(offAndOn(having(feature, { [slug]: 50 }), slug, label)).toEqual([50, rating]);
});

it.each([
  ["frugal", "Pay for something better", 65, /any price/, /cheapest/],
  ["spendthrift", "Settle for something cheaper", 65, /any price/, /dearest/],
  ["temporal-sense", "Tell the time", 70, /15 minutes/, /cannot be sure/],
  ["temporal-sense", "Judge how long it has been", 70, /5%/, /lost track/],
  ["trivia-buff", "Recall a stray fact", 60, /detail/, /Nothing/],
  ["weather-sense", "Read the weather", 70, /24 hours/, /nothing/],
  ["weather-sense", "Read the weather from indoors", 40, /24 hours/, /nothing/],
  ["weather-sense", "Sense freak weather", 70, /15 minutes/, /nothing/],
])("%s offers to %s at %i", (feature, label, rating, success, failure) => {
  const make = () => having(feature, { intelligence: 60, will: 65, perception: 70 });
  expect(eitherWay(make, label, rating)).toEqual([
    rating,
    expect.stringMatching(success),
    expect.stringMatching(failure),
  ]);
});

it.each([
  ["casanova", { agility: 60, charisma: 60 }, []],
  ["casanova", { agility: 55, charisma: 60 }, ["requires"]],
  ["casanova", { agility: 60, charisma: 55 }, ["requires"]],
  ["perfect-balance", { agility: 50 }, []],
  ["perfect-balance", { agility: 45 }, ["requires"]],
  ["innumerate", { mathematics: 5 }, ["excludes"]],
  ["innumerate", { finance: 30 }, []],
  ["tone-deaf", { singing: 5 }, ["startingCap"]],
  ["tone-deaf", { "musical-instrument:flute": 5 }, ["startingCap"]],
  ["tone-deaf", { dancing: 30 }, []],
  ["uneducated", { finance: 5, forensics: 5, psychology: 5 }, Array(3).fill("startingCap")],
  ["uneducated", { cooking: 40 }, []],
])("%s with %j has the problems %j", (feature, ratings, problems) => {
  expect(having(feature, ratings).problems()).toEqual(problems);
});

describe("Administrator", () => {
  /** The first of them has the Feature. */
  function together(slug, ...members) {
    const world = new World();
    const group = members.map((ratings) => new Player(ratings, world));
    group[0].take("administrator");
    const [{ character, action }] = groupCheck(
      group.map((each) => each.character),
      { kind: "check", slug },
      world,
    );
    return world.check(character.uuid, slug, action).rating;
  }
  const masons = (...ratings) => together("masonry", ...ratings.map((masonry) => (masonry ? { masonry } : {})));

  it("adds 15 to the best of three, and drops the drag of the weak", () => {
    expect([masons(70, 60, 30), masons(30, 70, 60)]).toEqual([70 + 5 + 15, 70 + 5 + 15]);
  });

  it("needs two others", () => expect(masons(70, 30)).toBe(70 - 10));

  it("needs the Skill", () => expect(masons(0, 70, 60)).toBe(70 + 5 - 12));

  it("needs two others who have the Skill", () => expect(masons(70, 60, 0)).toBe(70 + 5 - 12));

  it("does nothing for an Attribute check", () => {
    expect(together("strength", { strength: 70 }, { strength: 60 }, { strength: 30 })).toBe(70 + 5 - 10);
  });
});

it("Alertness adds 15 to initiative, and not to other Agility checks", () => {
  const player = having("alertness", { agility: 60 });
  expect(scripted(rulebook.initiative(player.character, player.world), 50).line.rating).toBe(75);
  expect(player.ratings("agility")).toEqual([60]);
});

describe("Aptitude", () => {
  it("frees one Skill from its Attribute, at the usual price", () => {
    const player = having("aptitude", { stealth: 80, history: 55 }, { choice: "stealth" });
    expect([player.problems(), player.skillPoints()]).toEqual([["limit"], 50 + 20]);
    expect(player.take("aptitude", { choice: "history" }).problems()).toEqual([]);
  });

  it("is for one specialisation alone", () => {
    const ratings = { "language:french": 70, "language:german": 70 };
    expect(having("aptitude", ratings, { choice: "Language: French" }).problems()).toEqual(["limit"]);
  });
});

it("Beginner's Luck leaves the untrained penalty in place", () => {
  expect(having("beginners-luck").ticked("game-playing", "Never tried before today").rating).toBe(50 - 25 + 30);
});

describe("Catastrophic Failure", () => {
  const cursed = (choice, ratings = { firearms: 60, stealth: 60, agility: 60 }) =>
    having("catastrophic-failure", ratings, { choice });

  it("doubles the Botches of one Skill, and leaves its Feats", () => {
    expect(cursed("firearms").degrees("firearms", 6, 7, 92, 93)).toEqual(["feat", "excellent", "fail", "botch"]);
    expect(cursed("firearms").degrees("stealth", 96, 97)).toEqual(["fail", "botch"]);
  });

  it("botches on 99 and 00 at any rating", () => {
    const degrees = [98, 99, 100].map((die) => cursed("firearms").check("firearms", { modifier: 50 }, die).degree);
    expect(degrees).toEqual(["basic", "botch", "botch"]);
  });

  it("taken for all reaches every Skill and no Attribute", () => {
    expect(["firearms", "stealth", "agility"].flatMap((slug) => cursed("all").degrees(slug, 93))).toEqual([
      "botch",
      "botch",
      "fail",
    ]);
  });

  it("needs its one Skill at 50", () => {
    expect([50, 45].map((firearms) => cursed("firearms", { firearms }).problems())).toEqual([[], ["requires"]]);
    expect(cursed("all", {}).problems()).toEqual([]);
  });
});

it("Distance Sense adds 5 to ranged attacks alone", () => {
  const player = having("distance-sense", { firearms: 40, melee: 40 });
  const attack = (slug) => {
    const weapon = player.world.give(player.uuid, "weapon", slug)._id;
    return partOf(player.act({ kind: "attack", weapon }, 80), "check").rating;
  };
  expect([attack("pistol"), attack("sword"), ...player.ratings("firearms")]).toEqual([45, 40, 40]);
});

describe("Feat Enhancement", () => {
  const gifted = (choice) => having("feat-enhancement", { firearms: 60, stealth: 60, agility: 60 }, { choice });

  it("doubles the Feats of a Skill, and leaves its Botches", () => {
    expect(gifted("firearms").degrees("firearms", 12, 13, 96, 97)).toEqual(["feat", "excellent", "fail", "botch"]);
  });

  it.each([
    ["firearms", ["feat", "excellent", "excellent"]],
    ["all", ["feat", "feat", "feat"]],
  ])("taken for %s makes a 12 %j", (choice, degrees) => {
    expect(["firearms", "stealth", "agility"].flatMap((slug) => gifted(choice).degrees(slug, 12))).toEqual(degrees);
  });
});

it("Frugal and Spendthrift move monthly cash by one class", () => {
  expect(["frugal", "spendthrift"].flatMap((slug) => having(slug).values("monthly-cash"))).toEqual([300, 50]);
});

describe("Polyglot", () => {
  it("frees every Language from Intelligence, and takes a fifth off each", () => {
    const player = having("polyglot", { "language:french": 80, "language:german": 60, history: 50 });
    expect([player.problems(), player.skillPoints()]).toEqual([[], 40 + 20 + 15]);
  });

  it("charges at least 1", () => {
    expect(having("polyglot", { "language:french": 20 }).startPlay().priceOfRaising("language:french")).toBe(1);
  });

  it("counts once with Quick Learner", () => {
    const player = having("polyglot", { "language:french": 80 }).take("quick-learner", { choice: "all" });
    expect(player.skillPoints()).toBe(40);
  });
});

describe("Polymath", () => {
  it("rolls any Skill at 25, unless the character can do better", () => {
    const player = having("polymath", { intelligence: 40, agility: 70, history: 10, law: 35 });
    expect(player.ratings("physics", "history", "law", "stealth")).toEqual([25, 25, 35, 45]);
  });

  it("takes nothing off the price of training", () => expect(having("polymath", { law: 35 }).skillPoints()).toBe(7));
});

describe("Quick Learner", () => {
  it.each([
    ["law", 12 + 15],
    ["all", 12 + 12],
  ])("taken for %s prices two Skills of 50 at %i, and no Attribute lower", (choice, points) => {
    const player = having("quick-learner", { law: 50, history: 50 }, { choice });
    expect(player.skillPoints()).toBe(points);
    expect(player.startPlay().priceOfRaising("will")).toBe(10);
  });

  it.each([
    [45, 4],
    [40, 1],
    [20, 1],
  ])("raises a Skill from %i for %i", (law, price) => {
    expect(having("quick-learner", { law }, { choice: "law" }).startPlay().priceOfRaising("law")).toBe(price);
  });
});

it("Technophile cannot go with Anachronism", () => {
  expect(having("technophile").take("anachronism").problems()).toEqual(["excludes"]);
});

it("Technophobe spares firearms, and never counts twice", () => {
  const player = having("technophobe", { firearms: 40, computer: 40 });
  expect([player.situations("firearms"), player.situations("computer")]).toEqual([[], []]);
});

describe("Tone-Deaf", () => {
  it.each(["singing", "musical-instrument"])("allows %s in play, at double the price", (slug) => {
    const player = having("tone-deaf").startPlay();
    const [before] = player.values("cp-left");
    player.world.give(player.uuid, "skill", slug, { level: 25 });
    expect([before - player.values("cp-left")[0], player.priceOfRaising(slug)]).toEqual([10, 2]);
    expect(player.problems()).not.toContain("startingCap");
  });

  it.each(["aptitude", "quick-learner", "virtuoso"])("rules out %s for music alone", (feature) => {
    const problems = ["singing", "musical-instrument", "Musical Instrument: Flute", "dancing"].map((choice) =>
      having("tone-deaf").take(feature, { choice }).problems(),
    );
    expect(problems).toEqual([["excludes"], ["excludes"], ["excludes"], []]);
  });

  it("keeps Quick Learner for all Skills away from music", () => {
    const player = having("tone-deaf", { singing: 45 }).take("quick-learner", { choice: "all" });
    expect(player.startPlay().priceOfRaising("singing")).toBe(10);
  });
});

it("Virtuoso adds 30 to one Skill, frees it from its Attribute, and takes 5 from the others that are learned", () => {
  const player = having("virtuoso", { singing: 70, history: 40 }, { choice: "singing" });
  expect(player.ratings("singing", "history", "law", "charisma")).toEqual([100, 35, 25, 50]);
  expect(player.problems()).toEqual([]);
});

it.each(["aptitude", "catastrophic-failure", "feat-enhancement", "quick-learner", "virtuoso"])(
  "%s may stand beside Precognition, but not be taken for it",
  (feature) => {
    const problems = (choice) =>
      having("precognition", { law: 50 }, { level: 50 }).take(feature, { choice }).problems();
    expect(problems("law")).toEqual([]);
    expect(problems("precognition")).toContain("excludes");
  },
);
