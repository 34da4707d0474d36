import { beforeEach, describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { MONTH, NO_EPIPHANY, RitualWorld, upheavalsOf, valuesOf, WEEK, YEAR } from "./perform";

let world;
beforeEach(() => void (world = new RitualWorld()));

it.each(["bestow-sigil", "brand-of-justice", "calibrate-the-fulcrum", "scales-of-morality", "ultimate-sanction"])(
  "%s is for another Incarnate",
  (slug) => {
    const caster = world.add();
    expect(refusalOf(() => world.cast(caster, slug, { target: caster }))).toBe("needsAnother");
    expect(refusalOf(() => world.cast(caster, slug, { target: world.add({}, "mortal") }))).toBe("notIncarnate");
  },
);

describe("Bestow Sigil", () => {
  const vote = (target, caster = world.add()) =>
    world.cast(caster, "bestow-sigil", { target, supporters: 16, opponents: 2 });

  it.each([
    ["excellent", ["sigil"], 50],
    ["good", ["sigil"], 50],
    ["basic", ["sigil"], 50],
    ["fail", [], 80],
    ["botch", ["stigma"], 50],
  ])("on %s leaves %j and Balance %i", (degree, marks, balance) => {
    const target = world.add({ balance: 80 });
    const rite = vote(target);
    expect([rite.chance, rite.roll(degree).rating]).toEqual([60, 16 * 5 - 2 * 10]);
    expect([world.marks(target), world.value(target, "balance")]).toEqual([marks, balance]);
  });

  it("adds an Epiphany of at least 1 on a Feat", () => {
    const target = world.add();
    expect(upheavalsOf(vote(target).roll("feat", ...NO_EPIPHANY))).toEqual([[target, "epiphany", 1]]);
    expect(world.marks(target)).toEqual(["sigil"]);
  });

  it("is subject to Frequent Fermata", () => {
    const target = world.add();
    world.give(target, "feature", "frequent-fermata");
    vote(target).roll("good", "fail");
    expect(world.marks(target)).toEqual([]);
  });

  it("rests on the votes alone, whatever state the caster is in", () => {
    const caster = world.add();
    world.harm(caster, 10);
    expect(vote(world.add(), caster).roll(90).rating).toBe(60);
  });
});

it.each([
  ["basic", ["stigma"]],
  ["fail", []],
  ["botch", []],
])("Brand of Justice on %s leaves %j", (degree, marks) => {
  const [caster, target] = [world.add({ strength: 75 }), world.add({ balance: 80 })];
  expect(world.cast(caster, "brand-of-justice", { target }).roll(degree)).toMatchObject({ actor: caster, rating: 60 });
  expect([world.marks(target), world.marks(caster)]).toEqual([marks, []]);
});

describe("Calibrate the Fulcrum", () => {
  it.each([
    ["basic", 50, []],
    ["fail", 10, []],
    ["botch", 10, ["stigma"]],
  ])("on %s leaves Balance %i and %j", (degree, balance, marks) => {
    const target = world.add({ debate: 55, balance: 10 });
    const step = world.cast(world.add(), "calibrate-the-fulcrum", { target }).roll(degree);
    expect(step).toMatchObject({ actor: target, rating: 55 });
    expect([world.value(target, "balance"), world.marks(target)]).toEqual([balance, marks]);
  });

  it("takes Intelligence at −25 for Debate, and four questioners in all", () => {
    const cast = (extras) =>
      world.cast(world.add(), "calibrate-the-fulcrum", { target: world.add({ intelligence: 70 }), extras });
    expect(cast(3).chance).toBe(45);
    expect(refusalOf(() => cast(2))).toBe("fewHelpers");
  });
});

describe("Deconstruct Destiny", () => {
  let caster, target, rite;
  beforeEach(() => {
    [caster, target] = [
      world.add({ debate: 70, meditation: 60 }),
      world.add({ meditation: 50, will: 70, balance: 20 }),
    ];
    rite = world.cast(caster, "deconstruct-destiny", { target });
  });

  it("needs the target's Meditation first", () => {
    expect(rite.chance).toBe(30);
    expect(rite.roll("fail")).toMatchObject({ actor: target, rating: 50 });
    expect(rite.open).toEqual([]);
  });

  it.each([
    ["feat", null],
    ["excellent", YEAR],
    ["good", MONTH],
    ["basic", WEEK],
  ])("on %s locks Balance at 50 for %s seconds", (degree, span) => {
    rite.roll("basic");
    expect(rite.roll(degree)).toMatchObject({ actor: caster, rating: 60 });
    world.stigmatise(target, "Lied");
    expect([world.spans(target), world.value(target, "balance"), world.marks(target)]).toEqual([[span], 50, []]);
  });

  it("wards off a brand, and lets Balance go on from 50", () => {
    rite.roll("basic");
    rite.roll("basic");
    world.cast(caster, "brand-of-justice", { target }).roll("good");
    world.advance(target, WEEK);
    world.act(target, { kind: "shift", points: 10, reason: "" });
    expect([world.marks(target), world.value(target, "balance")]).toEqual([[], 60]);
  });

  it.each([
    ["fail", []],
    ["botch", ["stigma"]],
  ])("on %s gives each of them %j", (degree, marks) => {
    rite.roll("basic");
    rite.roll(degree);
    expect([world.marks(caster), world.marks(target), world.value(target, "balance")]).toEqual([marks, marks, 20]);
  });

  it("gives one Stigma to a caster who botches it on themselves", () => {
    const alone = world.cast(caster, "deconstruct-destiny");
    alone.roll("basic");
    alone.roll("botch");
    expect(world.marks(caster)).toEqual(["stigma"]);
  });
});

describe("Expeditious Absolution", () => {
  let caster, target;
  beforeEach(() => {
    [caster, target] = [world.add({ counsellor: 50, meditation: 50, debate: 50 }), world.add()];
    world.stigmatise(target, "Lied");
    world.stigmatise(target, "Stole");
    world.act(target, { kind: "shift", points: 20, reason: "" });
  });

  it.each([
    ["basic", [0], 0],
    ["fail", [0, 1], 0],
    ["botch", [0, 1], 1],
  ])("on %s leaves the target Stigmata %j and the caster %i", (degree, left, caught) => {
    const marks = world.items(target, "mark");
    const step = world.cast(caster, "expeditious-absolution", { target, mark: marks[1]._id }).roll(degree);
    expect(step).toMatchObject({ actor: caster, rating: 60 });
    expect(world.items(target, "mark")).toEqual(left.map((index) => marks[index]));
    expect(world.marks(caster)).toEqual(Array(caught).fill("stigma"));
  });

  it("needs someone else, with a Stigma to lift", () => {
    expect(refusalOf(() => world.cast(target, "expeditious-absolution", { target }))).toBe("needsAnother");
    expect(refusalOf(() => world.cast(caster, "expeditious-absolution", { target: world.add() }))).toBe("noStigma");
  });

  it("cannot stain a caster whose Balance is locked", () => {
    const lock = world.cast(caster, "deconstruct-destiny");
    lock.roll("basic");
    lock.roll("basic");
    world.cast(caster, "expeditious-absolution", { target }).roll("botch");
    expect(world.marks(caster)).toEqual([]);
  });
});

it.each([
  ["feat", ["e", "d", "c", "b"]],
  ["excellent", ["e", "d", "c"]],
  ["good", ["e", "d"]],
  ["basic", ["e"]],
  ["fail", []],
])("Scales of Morality on %s shows the acts %j", (degree, acts) => {
  const [caster, target] = [world.add({ perception: 70 }), world.add({ will: 80 })];
  for (const reason of "abcde") world.act(target, { kind: "shift", points: 5, reason });
  const step = world.cast(caster, "scales-of-morality", { target }).roll(degree);
  expect(step).toMatchObject({ actor: caster, rating: 55 });
  expect(valuesOf(step, "check.modified").map(({ name }) => name)).toEqual(acts);
});

describe("Ultimate Sanction", () => {
  let judges, target, rite;
  beforeEach(() => {
    judges = [world.add({ strength: 50 }), world.add(), world.add()];
    [target] = world.incarnate({ will: 70 });
    rite = world.cast(judges[0], "ultimate-sanction", { target, helpers: judges.slice(1) });
  });
  const hp = () => [...judges, target].map((uuid) => world.value(uuid, "hp"));

  it("comes to nothing if the rope holds against a Thema of 20", () => {
    expect(rite.chance).toBe(65);
    expect(rite.roll("fail")).toMatchObject({ actor: judges[0], rating: 65 });
    expect([rite.open, world.features(target)]).toEqual([[], []]);
  });

  it.each([
    ["feat", 20, 15],
    ["excellent", 15, 12],
    ["good", 10, 8],
    ["basic", 5, 4],
  ])("makes a Eunuch, whose %s deals each judge %i, or %i after a Good Endurance check", (degree, full, less) => {
    rite.roll("basic");
    expect(world.features(target)).toEqual(["eunuch"]);
    expect(rite.roll(degree, "fail", "fail", "good")).toMatchObject({ actor: target, rating: 70 });
    expect(hp()).toEqual([20 - full, 20 - full, 20 - less, 20]);
  });

  it("spares the judges if the target's Will fails", () => {
    rite.roll("basic");
    rite.roll("fail");
    expect(hp()).toEqual([20, 20, 20, 20]);
  });

  it("needs two witnesses", () => {
    expect(refusalOf(() => world.cast(judges[0], "ultimate-sanction", { target, extras: 1 }))).toBe("fewHelpers");
  });
});
