import { beforeEach, describe, expect, it } from "vitest";
import { pointsOf } from "../../../../src/games/incarnate/rules/points";
import { ATTRIBUTES } from "../../../../src/games/incarnate/rules/types";
import { entries } from "../../content";
import { refusalOf } from "../../dice";
import { entry, partOf, World } from "./people";

const DAY = 86_400;
const MONTH = 30 * DAY;
const AVERAGE = Object.fromEntries(ATTRIBUTES.map((slug) => [slug, 50]));
const UPHEAVALS = entries.filter(({ type, system }) => type === "incarnate-mark" && system.tally);

// Everything of hers is 50, and two lives make her Thema 30. She was reaching for the thief's Stealth.
let world, who, thief, monk;
beforeEach(() => {
  world = new World();
  who = world.add({ ...AVERAGE, channel: 50, medicine: 50 });
  world.people.get(who).system.age = 38;
  thief = world.addLife(who, { ...AVERAGE, agility: 80, stealth: 70 });
  monk = world.addLife(who, { ...AVERAGE, strength: 60 });
});

const points = () => ["", thief, monk].map((life) => pointsOf(world.character(who), life).left);

function unpaid(action, ...dice) {
  const before = points();
  const outcome = world.act(who, action, ...dice);
  expect(points(), "character points moved").toEqual(before);
  return outcome;
}

function undergo(slug, dice = [], trait = "stealth") {
  const { kind: upheaval, tally } = entry("mark", slug).system;
  return unpaid({ kind: "upheaval", upheaval, tally, entry: slug, life: thief, slug: trait }, ...dice);
}

const value = (slug) => world.value(who, slug);
const rating = (slug) => world.check(who, slug).rating;
const items = (slug) => world.character(who).items.filter(({ system }) => system.slug === slug);
const channel = (life, slug, ...dice) => world.act(who, { kind: "channel", life, slug }, ...dice);
const channelRating = (life) => partOf(channel(life, "strength", 80), "check").rating;
const shift = (by) => world.act(who, { kind: "shift", points: by, reason: "" });
const marks = (kind) => world.character(who).items.filter(({ system }) => system.kind === kind).length;
const body = () => ["strength", "agility", "endurance"].map(value);
const inquire = (life, ...dice) => world.act(who, { kind: "inquire", life }, ...dice);

const forAMonth = (read, during, afterwards) => (slug) => {
  undergo(slug);
  world.advance(who, MONTH - 1);
  expect(read()).toEqual(during);
  world.advance(who, 1);
  expect(read()).toEqual(afterwards);
};

const forGood = (read, expected) => (slug) => {
  undergo(slug);
  world.advance(who, 100 * MONTH, "scene", "session");
  expect(read()).toEqual(expected);
};

const onlyTold = (slug) => forGood(() => items(slug).length, 1)(slug);

const nextCheck = (degree) => (slug) => {
  undergo(slug);
  expect([40, 40].map((die) => world.check(who, "medicine", {}, die).degree)).toEqual([degree, "basic"]);
};

const grants =
  (feature, then = () => {}) =>
  (slug) => {
    undergo(slug);
    expect(items(feature)).toHaveLength(1);
    then(items(feature)[0].system);
  };

// Endurance 95 gives her 29 hit points. She fails its check, and armour is no help.
const shocks = (left) => (slug) => {
  const armour = entries.find(({ type }) => type === "incarnate-armour");
  world.give(who, "armour", armour.system.slug).system.worn = true;
  world.people.get(who).system.attributes.endurance = 95;
  undergo(slug, [97]);
  expect(value("hp")).toBe(left);
};

const ages = (from, level, to, expected) => (slug) => {
  world.people.get(who).system.age = from;
  if (level) world.give(who, "feature", "age", { level });
  undergo(slug);
  expect([value("age"), body()]).toEqual([to, [expected, expected, expected]]);
};

const passesOn = (feature) => (slug) => {
  world.give(who, "feature", "foreboding-shiver", { within: thief });
  world.give(who, "feature", "cowardice", { within: thief });
  const { choices, secret } = partOf(undergo(slug), "offer");
  expect([secret, choices.map(({ label }) => label)]).toEqual([true, [entry("feature", feature).name]]);
  unpaid(choices[0].action);
  expect(items(feature).map(({ system }) => system.life)).toEqual([thief, ""]);
};

const avertsOnce = (by, mark) => (slug) => {
  undergo(slug);
  shift(by);
  expect([marks(mark), value("balance")]).toEqual([0, 50]);
  shift(by);
  expect([marks(mark), value("balance")]).toEqual([1, 50]);
};

const avertsAll = (by, mark, stays) => (slug) => {
  undergo(slug);
  shift(by);
  shift(by);
  expect([marks(mark), value("balance")]).toEqual([0, stays]);
  shift(-by / 10);
  expect(value("balance")).toBe(stays - by / 10);
};

const checks = () => [rating("medicine"), rating("will"), channelRating(monk)];
const intelligence = () => value("intelligence");
const bothLives = () => [channelRating(thief), channelRating(monk)];

/** By tally, from 1. */
const EPIPHANIES = [
  {
    "charmed-month": forAMonth(checks, [60, 60, 60], [50, 50, 50]),
    "honed-memory"(slug) {
      undergo(slug);
      expect(value("stealth")).toBe(0);
      channel(thief, "stealth", 40, 50);
      channel(thief, "agility", 40, 50);
      expect([value("stealth"), value("agility")]).toEqual([80, 80]);
    },
    "glimpse-of-destiny": onlyTold,
    "clouded-prophecy": onlyTold,
    "perfect-moment": nextCheck("feat"),
    "lucid-month": forAMonth(intelligence, 70, 50),
  },
  {
    "borrowed-for-good": forGood(() => value("stealth"), 70),
    "kindred-chord": forGood(bothLives, [60, 50]),
    "brighter-chroma": forGood(() => value("thema"), 35),
    "heirloom-gift": passesOn("foreboding-shiver"),
    "eye-for-auras": forGood(() => {
      const target = world.add({}, "mortal");
      return [partOf(world.act(who, { kind: "chroma", target }, 50), "check").rating, rating("perception")];
    }, [80, 50]),
    "five-years-returned": ages(43, 1, 38, 50),
    "touch-of-genius"(slug) {
      undergo(slug);
      channel(thief, "stealth", 40, 50);
      expect([14, 15].map((die) => world.check(who, "stealth", {}, die).degree)).toEqual(["feat", "excellent"]);
      expect(world.check(who, "medicine", {}, 6).degree).toBe("excellent");
    },
    "one-pardon": avertsOnce(-50, "stigma"),
  },
  {
    "widened-channel": forGood(() => [value("channel"), ...bothLives()], [60, 60, 60]),
    "lingering-current": grants("extended-channelling", () => {
      channel(thief, "stealth", 40, 50);
      world.advance(who, 3599);
      expect(value("stealth")).toBe(70);
    }),
    "opened-mind": forGood(intelligence, 70),
    "warning-chill": grants("foreboding-shiver"),
    "broken-yoke"(slug) {
      world.give(who, "feature", "age", { level: 2, within: thief });
      undergo(slug);
      channel(thief, "stealth", 40, 50);
      expect([value("stealth"), value("strength"), value("thema")]).toEqual([70, 50, 30]);
    },
    "earthed-against-surges": grants("surge-resistance", () => {
      expect(partOf(channel(thief, "stealth", 100, 60), "line")).toMatchObject({ rating: 60, degree: "basic" });
    }),
    "master-of-the-house": grants("possession-resistance", () => {
      channel(thief, "stealth", 40, 1, 50);
      expect(value("agility")).toBe(50);
    }),
  },
  {
    "all-this-before": grants("reprise"),
    "beyond-stigma": avertsAll(-50, "stigma", 0),
    "ten-years-returned": ages(60, 2, 50, 45),
    "the-sleeper-wakes": grants("self-aware-incarnation", ({ bond }) => expect(bond).toBe(thief)),
  },
  {
    "surgeless-calm"(slug) {
      undergo(slug);
      expect(channel(thief, "stealth", 100).parts.map(({ kind }) => kind)).toEqual(["check"]);
    },
    transfiguration: forGood(
      () => [...ATTRIBUTES, "max-hp", "medicine", "channel"].map(value),
      [70, 70, 70, 70, 70, 70, 70, 24, 50, 50],
    ),
    "a-life-remembered": forGood(() => {
      const lives = world.character(who).items.filter(({ type }) => type === "incarnate-life");
      return [lives.length, pointsOf(world.character(who), lives[2]._id).budget, value("thema")];
    }, [3, 800, 40]),
  },
];

const SURGES = [
  {
    "month-of-static": forAMonth(checks, [50, 50, 40], [50, 50, 50]),
    jolt: shocks(19),
    "deep-sleep"(slug) {
      undergo(slug);
      expect(world.advance(who, DAY - 1)).toBeUndefined();
      const wake = (seconds, die) => {
        const [{ action }] = partOf(world.advance(who, seconds), "offer").choices;
        return [partOf(world.act(who, action, die), "check").rating, world.character(who).statuses];
      };
      expect(wake(1, 41)).toEqual([40, ["unconscious"]]);
      expect(wake(DAY, 40)).toEqual([40, []]);
    },
    "doomed-moment": nextCheck("botch"),
    "lost-day": onlyTold,
    "blighted-month": forAMonth(checks, [40, 40, 40], [50, 50, 50]),
    "month-of-fog": forAMonth(intelligence, 30, 50),
  },
  {
    "soured-bond": forGood(bothLives, [40, 50]),
    "dimmer-chroma": forGood(() => value("thema"), 25),
    "silent-month": forAMonth(() => refusalOf(() => channelRating(monk)), "noChannel", "not refused"),
    "craving-the-rush": grants("addiction", (system) => expect(system).toMatchObject({ choice: "Rush", level: 30 })),
    "inherited-flaw": passesOn("cowardice"),
    "stolen-sigil": avertsOnce(50, "sigil"),
    "searing-arc": shocks(14),
    "five-years-taken": ages(38, 0, 43, 45),
  },
  {
    "tangled-memories": grants("past-imperfect"),
    "scarred-channel": forGood(() => [value("channel"), ...bothLives()], [40, 40, 40]),
    "dulled-mind": forGood(() => [intelligence(), value("medicine")], [30, 50]),
    thunderbolt: shocks(9),
    "uninvited-guest": grants("the-bitch-is-back", ({ bond }) => expect(bond).toBe(thief)),
    "door-left-open": grants("possession-prone", () => {
      expect(partOf(channel(thief, "stealth", 40, 50), "line").rating).toBe(100);
    }),
    "lost-year": onlyTold,
  },
  {
    "last-of-the-line": grants("eunuch", () => expect(value("thema")).toBe(-20)),
    "barred-from-sigils": avertsAll(50, "sigil", 100),
    "storm-within": shocks(4),
    "life-walled-off": forGood(
      () => [refusalOf(() => channelRating(thief)), refusalOf(() => inquire(thief, 50)), channelRating(monk)],
      ["blocked", "blocked", 50],
    ),
    "ten-years-taken": ages(50, 1, 60, 40),
  },
  {
    "endless-sleep"(slug) {
      undergo(slug);
      expect(world.advance(who, 100 * MONTH, "scene", "session")).toBeUndefined();
      expect(world.character(who).statuses).toEqual(["unconscious"]);
    },
    usurped(slug) {
      undergo(slug);
      expect(world.advance(who, 100 * MONTH, "scene", "session")).toBeUndefined();
      expect([value("agility"), value("medicine")]).toEqual([80, 0]);
      expect(refusalOf(() => world.act(who, { kind: "regain" }, 1))).toBe("heldFast");
    },
    "ruined-mind": forGood(intelligence, 10),
    "severed-from-the-past": forGood(
      () => [refusalOf(() => channelRating(monk)), refusalOf(() => inquire(monk, 50))],
      ["noChannel", "noChannel"],
    ),
    "blank-slate": onlyTold,
  },
];

describe.each([
  ["epiphany", EPIPHANIES],
  ["surge", SURGES],
])("an upheaval of the kind %s", (kind, tallies) => {
  describe.each(tallies.map((cases, index) => [index + 1, cases]))("at a tally of %i", (tally, cases) => {
    it("is one of these, and no other", () => {
      const shipped = UPHEAVALS.filter(({ system }) => system.kind === kind && system.tally === tally);
      expect(new Set(shipped.map(({ system }) => system.slug))).toEqual(new Set(Object.keys(cases)));
    });

    it.each(Object.entries(cases))("%s", (slug, test) => test(slug));
  });
});

it.each(UPHEAVALS.map(({ name, system }) => [name, system]))("%s says on its card what happens", (name, system) => {
  const { title, parts } = undergo(system.slug, system.results.shock ? [50] : []);
  expect(title).toBe(name);
  expect(parts[0]).toMatchObject({ kind: "note", text: expect.stringMatching(/^[A-Z].+\.$/) });
});

describe("picking a result", () => {
  it("rolls among those of the tally when the GM names none", () => {
    const titles = [1, 2, 3].map(
      (die) => unpaid({ kind: "upheaval", upheaval: "epiphany", tally: 5, life: thief, slug: "stealth" }, die).title,
    );
    expect(new Set(titles)).toEqual(new Set(["A Life Remembered", "Surgeless Calm", "Transfiguration"]));
  });

  it.each([
    ["from another tally", { tally: 1, life: "any" }],
    ["that needs a past life, where there was none", { tally: 5, life: "" }],
  ])("refuses one %s", (_, more) => {
    const action = { kind: "upheaval", upheaval: "surge", entry: "usurped", slug: "", ...more };
    expect(refusalOf(() => world.act(who, action))).toBe("unknownEntry");
  });
});

describe("a result that meets what the character has already", () => {
  it.each([
    ["blighted-month", () => rating("will"), 30],
    ["dulled-mind", intelligence, 10],
    ["brighter-chroma", () => value("thema"), 40],
    ["kindred-chord", () => channelRating(thief), 70],
    ["last-of-the-line", () => value("thema"), -20],
  ])("%s, twice over", (slug, read, expected) => {
    undergo(slug);
    undergo(slug);
    expect(read()).toBe(expected);
  });

  it("makes an Attribute her own, but never lowers one", () => {
    undergo("borrowed-for-good", [], "agility");
    world.people.get(who).system.attributes.will = 60;
    undergo("borrowed-for-good", [], "will");
    expect([value("agility"), value("will")]).toEqual([80, 60]);
  });

  it("makes a channelled Advantage her own", () => {
    const { _id } = world.give(who, "feature", "foreboding-shiver", { within: thief });
    undergo("borrowed-for-good", [], _id);
    expect(items("foreboding-shiver").map(({ system }) => system.life)).toEqual([thief, ""]);
  });

  it("changes no Attribute when the years stay within one band", () => {
    undergo("five-years-returned");
    expect([value("age"), body()]).toEqual([33, [50, 50, 50]]);
  });

  it("lets Endurance lessen a shock", () => {
    undergo("jolt", [10]);
    expect(value("hp")).toBe(15);
  });

  it("leaves Inquire open in a month without Channel", () => {
    undergo("silent-month");
    expect(refusalOf(() => inquire(thief, 50))).toBe("not refused");
  });

  it("sells lost Channel back at the price of the ratings that were lost", () => {
    undergo("scarred-channel");
    const [before] = points();
    world.act(who, { kind: "buy", slug: "channel", life: "" });
    // From 40, which costs 25, to 45, which costs 30.
    expect([value("channel"), before - points()[0]]).toEqual([45, 5]);
  });

  it("spends a certain Feat on one check, when a Channel calls for two", () => {
    world.give(who, "feature", "decoupled-yoke");
    world.give(who, "feature", "cowardice", { within: thief });
    undergo("perfect-moment");
    // Channel, Thema, possession, and then her Will against the Yoke.
    const { parts } = channel(thief, "stealth", 80, 80, 80, 80);
    expect(parts.filter(({ kind }) => kind === "check").map(({ degree }) => degree)).toEqual(["feat", "fail"]);
  });
});
