import { beforeEach, describe, expect, it } from "vitest";
import { partOf } from "../people";
import {
  DAY,
  HOUR,
  MINUTE,
  NO_SURGE,
  RitualWorld,
  SURGE_OF_ONE,
  upheavalDice,
  upheavalsOf,
  WEEK,
  YEAR,
} from "./perform";

let world;
beforeEach(() => void (world = new RitualWorld()));

const CHANNEL_SPANS = [
  ["feat", WEEK],
  ["excellent", DAY],
  ["good", HOUR],
  ["basic", MINUTE],
];

it.each([
  ["feat", 70, 60],
  ["excellent", 70, 50],
  ["good", 70, 50],
  ["basic", 70, 50],
  ["fail", 60, 50],
])("Drums of Dreamtime on %s makes Channel %i and Strength %i for a day", (degree, ...expected) => {
  const [caster, life] = world.incarnate({ meditation: 55 });
  const ratings = () => [
    partOf(world.channel(caster, life, "will", "fail"), "check").rating,
    world.check(caster, "strength").rating,
  ];
  expect(world.cast(caster, "drums-of-dreamtime").roll(degree).rating).toBe(55);
  world.advance(caster, DAY - 1);
  expect(ratings()).toEqual(expected);
  world.advance(caster, 1);
  expect(ratings()).toEqual([60, 50]);
});

describe("Flux Battery", () => {
  let caster, donor, life;
  beforeEach(() => {
    caster = world.add({ electronics: 70, blacksmith: 30 });
    [donor, life] = world.incarnate({}, { archery: 75, will: 70 });
  });
  const charge = (built = true) => world.cast(caster, "flux-battery", { target: donor, life, trait: "archery", built });

  it("is built with the caster's best craft, then charged by the donor", () => {
    const rite = charge(false);
    expect(rite.chance).toBe(49);
    expect(rite.roll("basic")).toMatchObject({ actor: caster, rating: 70 });
    expect(rite.channel("good")).toMatchObject({ actor: donor, rating: 70 });
    expect(world.effects(donor)).toEqual([]);
  });

  it.each(CHANNEL_SPANS)("keeps a %s, and releases it once for %i seconds", (degree, span) => {
    const receiver = world.add();
    charge().channel(degree);
    world.advance(caster, YEAR);
    world.use(caster, receiver).roll();
    expect([world.value(receiver, "archery"), world.spans(receiver), world.effects(caster)]).toEqual([75, [span], []]);
  });

  it("can be charged by a donor whose slots are full", () => {
    world.channel(donor, life, "strength");
    world.channel(donor, life, "agility");
    charge().channel("basic");
    expect([world.effects(donor).length, world.effects(caster).length]).toEqual([2, 1]);
  });

  it("stays empty on a Fail, and is destroyed with a Surge on a Botch", () => {
    expect(charge().channel("fail").notes).toEqual(["The battery stays empty."]);
    const botched = charge().channel("botch");
    expect(botched.notes).toContain("The battery is destroyed.");
    expect([upheavalsOf(botched), world.effects(caster)]).toEqual([[[donor, "surge", 1]], []]);
  });
});

describe("Invoke the Hero's Might", () => {
  let caster, life;
  beforeEach(() => void ([caster, life] = world.incarnate({ strength: 40, agility: 95 }, { will: 70 })));
  const invoke = (degree) => world.cast(caster, "invoke-the-heros-might").roll(degree, ...upheavalDice(degree));
  const ratings = () => ["strength", "will", "agility", "channel"].map((slug) => world.value(caster, slug));

  it.each(CHANNEL_SPANS)("on %s raises Attributes to 90 for %i seconds, then exhausts for as long", (degree, span) => {
    expect(invoke(degree).rating).toBe(60);
    expect([ratings(), world.spans(caster)]).toEqual([[90, 90, 95, 60], [span]]);
    world.advance(caster, span);
    expect([ratings(), world.spans(caster)]).toEqual([[40, 50, 95, 60], [span]]);
  });

  it("leaves both slots free", () => {
    invoke("good");
    world.channel(caster, life, "perception");
    world.channel(caster, life, "charisma");
    expect(world.effects(caster)).toHaveLength(3);
  });

  it("gives nothing on a Fail, and one Surge on a Botch", () => {
    expect([upheavalsOf(invoke("fail")), upheavalsOf(invoke("botch"))]).toEqual([[], [[caster, "surge", 1]]]);
    expect(world.effects(caster)).toEqual([]);
  });
});

describe("Mask of the Ancients", () => {
  let caster, target, rite;
  beforeEach(() => {
    caster = world.add({ hypnosis: 70, will: 70 });
    [target] = world.incarnate({ will: 70, disguise: 40 }, { charisma: 85 });
    rite = world.cast(caster, "mask-of-the-ancients", { target, willing: true });
  });

  it.each([
    ["feat", 35, WEEK],
    ["excellent", 35, DAY],
    ["good", 25, HOUR],
    ["basic", 15, MINUTE],
  ])("on %s gives +%i to Disguise for %i seconds", (degree, bonus, span) => {
    expect(rite.roll("basic")).toMatchObject({ actor: caster, rating: 60 });
    expect(rite.channel(degree)).toMatchObject({ actor: target, rating: 60 });
    expect(world.check(target, "disguise").rating).toBe(40 + bonus);
    expect(world.check(target, "acting").situations).toMatchObject([{ value: bonus }]);
    expect([world.spans(target), world.value(target, "charisma")]).toEqual([[span], 50]);
  });

  it("gives no likeness if the Channel fails", () => {
    rite.roll("basic");
    rite.channel("fail");
    expect([rite.chance, world.effects(target)]).toEqual([36, []]);
  });

  it("is resisted by the caster's own Will when they wear it", () => {
    world.addLife(caster);
    expect(world.cast(caster, "mask-of-the-ancients").roll("fail").rating).toBe(60);
  });
});

describe("Sunder Current", () => {
  let caster;
  beforeEach(() => void ([caster] = world.incarnate({}, { strength: 80 })));
  const charge = (degree) => world.cast(caster, "sunder-current", { trait: "strength" }).channel(degree);

  it("charges the wand for good, and gives the caster no trait", () => {
    expect(charge("basic").rating).toBe(60);
    expect([world.spans(caster), world.value(caster, "strength")]).toEqual([[null], 50]);
  });

  it("leaves the wand empty on a Fail, and bursts it with a Surge on a Botch", () => {
    expect(charge("fail").notes).toEqual(["The wand stays empty, and can be tried again."]);
    const botched = charge("botch");
    expect(botched.notes).toContain("The wand bursts.");
    expect([upheavalsOf(botched), world.effects(caster)]).toEqual([[[caster, "surge", 1]], []]);
  });

  it.each([
    ["feat", 75, "caster"],
    ["basic", 75, ""],
    ["fail", 50, ""],
    ["botch", 50, "target"],
  ])("after %s of Will leaves a channelled Agility at %i, with a Surge for '%s'", (degree, agility, surged) => {
    const [target, life] = world.incarnate({ will: 85 }, { agility: 75 });
    world.channel(target, life, "agility");
    charge("basic");
    const step = world.use(caster, target).roll(degree, ...(surged ? SURGE_OF_ONE : []));
    expect(step).toMatchObject({ actor: target, rating: 55 });
    expect(upheavalsOf(step)).toEqual(surged ? [[{ caster, target }[surged], "surge", 1]] : []);
    expect([world.value(target, "agility"), world.effects(caster)]).toEqual([agility, []]);
  });
});

describe("Surge Shield", () => {
  let target, life;
  beforeEach(() => void ([target, life] = world.incarnate({}, { strength: 80 })));
  const shield = (degree) => world.cast(world.add(), "surge-shield", { target, trait: "strength" }).channel(degree);

  it.each([
    ["feat", [0, 0, 0, 1]],
    ["excellent", [0, 1, 1, 1]],
    ["good", [0, 1, 1, 1]],
    ["basic", [0, 1, 1, 1]],
    ["fail", [1, 1, 1, 1]],
  ])("after %s lets Surges through as %j", (degree, surges) => {
    expect(shield(degree)).toMatchObject({ actor: target, rating: 60 });
    expect(world.value(target, "strength")).toBe(50);
    expect(surges.map(() => upheavalsOf(world.channel(target, life, "will", "botch")).length)).toEqual(surges);
  });

  it("is not spent by a Botch that brings no Surge", () => {
    shield("basic");
    world.act(target, { kind: "channel", life, slug: "will" }, 100, ...NO_SURGE);
    expect(world.effects(target)).toHaveLength(1);
  });

  it("brings one Surge on a Botch", () => {
    expect([upheavalsOf(shield("botch")), world.effects(target)]).toEqual([[[target, "surge", 1]], []]);
  });
});
