import { beforeEach, describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import {
  DAY,
  DIE,
  HOUR,
  MINUTE,
  RitualWorld,
  SUCCESSES,
  SURGE_OF_ONE,
  upheavalDice,
  upheavalsOf,
  WEEK,
} from "./perform";

let world;
beforeEach(() => void (world = new RitualWorld()));

it.each([
  ["basic", "basic", 70, "The event will come to pass."],
  ["basic", "fail", 70, "The future is unchanged."],
  ["excellent", "good", 21, "The future is unchanged."],
  ["feat", "feat", 7, "The event will come to pass."],
])("Alter Quantum Path needing %s, with %s", (needs, degree, chance, told) => {
  const rite = world.cast(world.add({ mathematics: 70 }), "alter-quantum-path", { needs });
  expect([rite.chance, rite.roll(degree).notes.at(-1)]).toEqual([chance, told]);
});

describe("Babel's Blessing", () => {
  it("lasts for each listener by their own Intelligence check", () => {
    const caster = world.add({ instruction: 65 });
    const helpers = Array.from({ length: 5 }, () => world.add({ intelligence: 70 }));
    const rite = world.cast(caster, "babels-blessing", { helpers });
    expect([rite.chance, rite.roll("basic").rating, rite.open.length]).toEqual([65, 65, 5]);
    const steps = ["fail", ...SUCCESSES].map((degree) => rite.roll(degree));
    expect(steps).toMatchObject(helpers.map((actor) => ({ actor, rating: 70 })));
    expect([caster, ...helpers].map(world.spans)).toEqual([[], [], [WEEK], [DAY], [6 * HOUR], [HOUR]]);
  });

  it("takes Charisma at −25, and ends if the sermon fails", () => {
    const rite = world.cast(world.add({ charisma: 80 }), "babels-blessing", { helpers: [world.add()] });
    expect([rite.roll("fail").rating, rite.open]).toEqual([55, []]);
  });

  it.each([
    [2, "fewHelpers"],
    [3, "not refused"],
    [20, "not refused"],
  ])("with %i listeners is %s", (extras, refusal) => {
    expect(refusalOf(() => world.cast(world.add(), "babels-blessing", { extras }))).toBe(refusal);
  });

  it("takes no more than twenty listeners", () => {
    expect(refusalOf(() => world.cast(world.add(), "babels-blessing", { extras: 21 }))).not.toBe("not refused");
  });
});

describe("Fair Fortune's Boon", () => {
  let target;
  beforeEach(() => void (target = world.add({ balance: 80 })));
  const bless = (degree) => world.cast(world.add({ occult: 50 }), "fair-fortunes-boon", { target }).roll(degree);

  /** Rerolls Basic successes for as long as the card offers it. */
  function rerolled() {
    const check = world.check(target, "strength");
    if (!check.remedies.length) return [];
    const amendment = { check, remedy: check.remedies[0].id };
    return [world.check(target, "strength", { amendment }, DIE.good).degree, ...rerolled()];
  }

  it.each([
    ["feat", ["good", "good"]],
    ["excellent", ["good"]],
    ["good", ["good"]],
    ["basic", ["good"]],
    ["fail", []],
  ])("on %s rerolls to %j, and adds no Thema", (degree, rerolls) => {
    const thema = world.value(target, "thema");
    expect([bless(degree).rating, world.value(target, "thema")]).toEqual([65, thema]);
    expect([rerolled(), world.effects(target)]).toEqual([rerolls, []]);
  });

  it("does not stack", () => {
    bless("basic");
    bless("basic");
    expect(rerolled()).toHaveLength(1);
  });

  it("on a Botch drops the next three checks by a degree", () => {
    bless("botch");
    const degrees = ["feat", "basic", "fail", "basic"].map((die) => world.check(target, "will", {}, DIE[die]).degree);
    expect(degrees).toEqual(["excellent", "fail", "botch", "basic"]);
  });
});

describe("Fulgorous Onslaught", () => {
  let caster, rite;
  beforeEach(() => {
    [caster] = world.incarnate({ endurance: 75 });
    rite = world.cast(caster, "fulgorous-onslaught", { trait: "agility" });
  });

  it("needs a Good Channel", () => {
    expect([rite.channel("basic").rating, rite.open]).toEqual([60, []]);
  });

  it.each([
    ["feat", [DAY], 25],
    ["excellent", [6 * HOUR], 25],
    ["good", [30 * MINUTE], 25],
    ["basic", [5 * MINUTE], 25],
    ["fail", [], 25],
    ["botch", [], 5],
  ])("on %s holds the bolt for %j seconds, at %i hit points", (degree, spans, hp) => {
    rite.channel("good");
    expect(rite.roll(degree, ...(degree === "botch" ? ["fail"] : [])).rating).toBe(75);
    expect([world.spans(caster), world.value(caster, "hp")]).toEqual([[HOUR, ...spans], hp]);
  });

  it("strikes once for 20, halved by an Excellent Endurance check", () => {
    const victim = world.add({}, "mortal");
    rite.channel("good");
    rite.roll("good");
    expect(world.use(caster, victim).roll("excellent").actor).toBe(victim);
    expect([world.value(victim, "hp"), world.value(caster, "hp"), world.spans(caster)]).toEqual([10, 25, [HOUR]]);
  });

  it("does not turn on its holder when it is aimed at no one", () => {
    rite.channel("good");
    rite.roll("good");
    expect(refusalOf(() => world.use(caster))).toBe("needsAnother");
  });
});

describe("Hymn of Harmony", () => {
  let caster, helpers;
  beforeEach(() => {
    caster = world.add({ hypnosis: 70, will: 80, channel: 60 });
    helpers = [world.add(), world.add()];
  });
  const sing = (extras = 0) => world.cast(caster, "hymn-of-harmony", { helpers, extras });

  it.each([
    [0, 65, 70],
    [1, 65, 65],
    [2, 60, 65],
    [3, 60, 60],
  ])("with two others and %i more has Hypnosis %i and Channel %i", (extras, hypnosis, channel) => {
    const rite = sing(extras);
    expect([rite.roll("basic").rating, rite.roll("fail").rating]).toEqual([hypnosis, channel]);
    expect(rite.chance).toBe((hypnosis * channel) / 100);
  });

  it.each([
    ["feat", [WEEK]],
    ["excellent", [DAY]],
    ["good", [6 * HOUR]],
    ["basic", [HOUR]],
    ["fail", []],
    ["botch", []],
  ])("on %s lasts %j seconds", (degree, spans) => {
    const rite = sing();
    rite.roll("basic");
    const surges = upheavalsOf(rite.roll(degree, ...upheavalDice(degree)));
    expect(surges).toEqual(degree === "botch" ? [[caster, "surge", 1]] : []);
    expect([caster, ...helpers].map(world.spans)).toEqual([[], spans, spans]);
  });

  it("gives +30 to Charisma within the group", () => {
    const rite = sing();
    rite.roll("basic");
    rite.roll("basic");
    const { rating, situations } = world.check(helpers[0], "charisma");
    const ticks = { [situations[0].id]: 1 };
    expect([rating, world.check(helpers[0], "charisma", { ticks }).rating]).toEqual([50, 80]);
  });

  it("does not touch a mortal", () => {
    const mortal = world.add({}, "mortal");
    helpers.push(mortal);
    const rite = sing();
    rite.roll("basic");
    rite.roll("basic");
    expect(world.effects(mortal)).toEqual([]);
  });
});

describe("Shroud of Mystification", () => {
  let caster;
  beforeEach(() => void (caster = world.add({ agility: 80 })));
  const prepare = (...dice) => world.cast(caster, "shroud-of-mystification").roll(...dice);

  it("is prepared with Sleight of Hand, or Agility at −25, and keeps for a week", () => {
    expect([prepare("fail").rating, world.spans(caster)]).toEqual([55, []]);
    world.give(caster, "skill", "sleight-of-hand", { level: 70 });
    expect([prepare("basic").rating, world.spans(caster)]).toEqual([70, [WEEK]]);
  });

  it("brings a Surge on a Botch", () => {
    expect(upheavalsOf(prepare("botch", ...SURGE_OF_ONE))).toEqual([[caster, "surge", 1]]);
  });

  it.each([
    ["feat", "keeps"],
    ["excellent", "keeps"],
    ["good", "forgets"],
    ["basic", "forgets"],
    ["fail", "forgets"],
    ["botch", "forgets"],
  ])("is spent on a mortal, who with %s %s", (degree, told) => {
    const actor = world.add({ will: 60 }, "mortal");
    prepare("basic");
    expect(world.use(caster, actor).roll(degree)).toMatchObject({
      actor,
      rating: 60,
      notes: [expect.stringContaining(told)],
    });
    expect(world.effects(caster)).toEqual([]);
  });

  it("has no hold on an Incarnate", () => {
    prepare("basic");
    expect(refusalOf(() => world.use(caster, world.add()))).not.toBe("not refused");
  });
});
