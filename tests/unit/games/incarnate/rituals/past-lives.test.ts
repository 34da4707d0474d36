import { beforeEach, describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { partOf } from "../people";
import { DAY, DIE, MONTH, NO_SURGE, notesOf, RitualWorld, SURGE_OF_ONE, upheavalsOf, YEAR } from "./perform";

let world;
beforeEach(() => void (world = new RitualWorld()));

const rapport = (uuid) => world.items(uuid, "feature").map(({ system: { slug, level, bond } }) => [slug, level, bond]);
const channelRefusal = (uuid, life) => refusalOf(() => world.channel(uuid, life, "will", "fail"));

describe("Ashes to Ashes", () => {
  it.each([
    ["feat", ["takes the Thema", "Glorious Destiny"], []],
    ["basic", ["takes the Thema"], []],
    ["fail", ["does not reach"], []],
    ["botch", ["does not reach"], ["eunuch"]],
  ])("kills the target, and on %s tells %j", (degree, told, features) => {
    const target = world.add({ will: 60 });
    expect(world.cast(world.add({ occult: 80 }), "ashes-to-ashes", { target }).roll(degree)).toMatchObject({
      actor: target,
      rating: 75,
      notes: told.map((words) => expect.stringContaining(words)),
    });
    expect([world.character(target).statuses, world.features(target)]).toEqual([["dead"], features]);
  });

  it("needs four assistants, and an Incarnate on the pyre", () => {
    const cast = (target, extras) => refusalOf(() => world.cast(world.add(), "ashes-to-ashes", { target, extras }));
    expect([cast(world.add(), 3), cast(world.add({}, "mortal"), 4)]).toEqual(["fewHelpers", "notIncarnate"]);
  });
});

describe("Bind the Provident Potential", () => {
  let caster, target, life;
  beforeEach(() => {
    caster = world.add({ law: 80 });
    [target, life] = world.incarnate(
      { intelligence: 70, agility: 90 },
      { will: 70, intelligence: 70, archery: 75, strength: 80, agility: 60 },
    );
  });
  const bind = (trait) => world.cast(caster, "bind-the-provident-potential", { target, life, trait });

  function upToTheReading(trait) {
    const rite = bind(trait);
    rite.channel("excellent");
    rite.roll("excellent");
    rite.roll("basic");
    return rite;
  }

  it("states its chance", () => {
    // An Excellent Channel at 70 is 21%, the proof can be retried, Law is 80 and the reading 70 − 10.
    expect(bind("archery").chance).toBeCloseTo(21 * 0.8 * 0.6, 2);
  });

  it("ends on a Good Channel", () => {
    const rite = bind("archery");
    rite.channel("good");
    expect(rite.open).toEqual([]);
  });

  it("has the target Channel, prove the trait until they excel, and read what the caster drafts", () => {
    const rite = bind("archery");
    const steps = [rite.channel("excellent"), ...["good", "excellent", "basic", "basic"].map((die) => rite.roll(die))];
    expect(steps.map(({ actor, rating }) => [actor, rating])).toEqual([
      [target, 70],
      [target, 75],
      [target, 75],
      [caster, 80],
      [target, 60],
    ]);
  });

  it.each([
    ["archery", "basic", 75],
    ["strength", "basic", 80],
    ["agility", "basic", 90],
    ["archery", "fail", 0],
  ])("leaves %s, after %s, at %i for no CP", (trait, degree, rating) => {
    const left = world.value(target, "cp-left");
    upToTheReading(trait).roll(degree);
    world.advance(target, YEAR);
    expect([world.value(target, trait), world.value(target, "cp-left")]).toEqual([rating, left]);
    expect(world.items(target, "skill").filter(({ system }) => system.life === life)).toHaveLength(1);
  });

  it("brings a Surge on a botched reading", () => {
    expect(upheavalsOf(upToTheReading("archery").roll("botch", ...SURGE_OF_ONE))).toEqual([[target, "surge", 1]]);
  });
});

describe("Block Incarnation", () => {
  let caster, target, life, rite;
  beforeEach(() => {
    caster = world.add({ occult: 70 });
    [target, life] = world.incarnate({ will: 55 }, { will: 74, strength: 80 });
    rite = world.cast(caster, "block-incarnation", { target, life, trait: "strength" });
  });

  it("needs a Good Channel", () => {
    // A Good at 72 is 43%, and Occult is 70 − 12.
    expect(rite.chance).toBeCloseTo(43 * 0.58, 2);
    expect([rite.channel("basic").rating, rite.open]).toEqual([72, []]);
  });

  it.each([
    ["feat", "blocked", "blocked"],
    ["excellent", "blocked", "blocked"],
    ["good", "blocked", "blocked"],
    ["basic", "blocked", "not refused"],
    ["fail", "not refused", "not refused"],
  ])("after %s the life is %s, and a month on %s", (degree, atFirst, later) => {
    const other = world.addLife(target);
    rite.channel("good");
    expect(rite.roll(degree)).toMatchObject({ actor: caster, rating: 58 });
    world.advance(target, MONTH - 1);
    expect([channelRefusal(target, life), channelRefusal(target, other)]).toEqual([atFirst, "not refused"]);
    world.advance(target, 1);
    expect(channelRefusal(target, life)).toBe(later);
  });

  it("cuts off the Channel that is open to the life", () => {
    rite.channel("good");
    rite.roll("good");
    expect(world.value(target, "strength")).toBe(50);
  });

  it.each([
    ["good", "basic", 20],
    ["good", "fail", 6],
    ["fail", "botch", 6],
  ])("after %s of Occult, a %s of Will leaves %i hit points", (occult, will, hp) => {
    rite.channel("good");
    rite.roll(occult);
    expect(rite.roll(will)).toMatchObject({ actor: target, rating: 55 });
    expect(world.value(target, "hp")).toBe(hp);
  });
});

it("Engender has no steps", () => {
  const rite = world.cast(world.add(), "engender");
  expect([notesOf(rite.card), rite.open]).toEqual([["ritual.blank"], []]);
});

describe("Glorious Awakening", () => {
  let caster, target, rite;
  beforeEach(() => {
    caster = world.add({ perception: 80, charisma: 60 });
    [target] = world.incarnate();
    rite = world.cast(caster, "glorious-awakening", { target });
  });

  it("is hindered in the search by a Thema of 20, and helped in the rousing", () => {
    expect(rite.chance).toBe(65 * 0.75);
    expect([rite.roll("basic"), rite.roll("fail")]).toMatchObject([
      { actor: caster, rating: 65 },
      { actor: caster, rating: 75 },
    ]);
    expect(world.items(target, "life")).toHaveLength(1);
  });

  it.each([
    ["feat", ["consonant-incarnation"]],
    ["excellent", []],
    ["good", ["ornery-incarnation"]],
    ["basic", ["blocked-incarnation"]],
  ])("on %s wakes a life with %j, for no CP", (degree, slugs) => {
    const left = world.value(target, "cp-left");
    rite.roll("basic");
    rite.roll(degree);
    const [, woken] = world.items(target, "life");
    expect(rapport(target)).toEqual(slugs.map((slug) => [slug, 1, woken._id]));
    expect([world.value(target, "thema"), world.value(target, "cp-left")]).toEqual([30, left]);
  });

  it("on a Botch brings a Surge that Thema cannot prevent", () => {
    rite.roll("basic");
    expect(upheavalsOf(rite.roll("botch", ...NO_SURGE))).toEqual([[target, "surge", 1]]);
  });
});

describe("Psychic Eviction", () => {
  let caster, target, life;
  beforeEach(() => {
    [caster, [target]] = [world.add({ will: 75 }), world.incarnate()];
    life = world.addLife(target, { will: 80 });
    world.act(target, { kind: "possess", life, seconds: 0 });
  });
  const evict = (degree) => world.cast(caster, "psychic-eviction", { target }).roll(degree);
  const isPossessed = () => world.effects(target).some(({ system }) => system.state.possession);

  it.each([
    ["basic", false],
    ["fail", true],
  ])("after %s possession is %s", (degree, possessed) => {
    expect(evict(degree)).toMatchObject({ actor: caster, rating: 60 });
    expect(isPossessed()).toBe(possessed);
  });

  it("on a Feat bars the life for a year", () => {
    const tempt = () => world.act(target, { kind: "channel", life, slug: "strength" }, DIE.basic, DIE.feat);
    evict("feat");
    world.advance(target, YEAR - 1);
    tempt();
    expect(isPossessed()).toBe(false);
    world.advance(target, 1);
    tempt();
    expect(isPossessed()).toBe(true);
  });

  it("on a Botch fells the caster for the scene, and leaves the life two full scenes after it", () => {
    const mayRegain = () => !!partOf(world.advance(target, 0, "scene"), "offer");
    evict("botch");
    expect(world.character(caster).statuses).toEqual(["unconscious"]);
    expect([mayRegain(), world.character(caster).statuses]).toEqual([false, []]);
    expect([mayRegain(), mayRegain()]).toEqual([false, true]);
  });

  it("needs someone who is possessed", () => {
    evict("basic");
    expect(refusalOf(() => evict("basic"))).toBe("notPossessed");
  });
});

describe("Unfetter Lost Soul", () => {
  let caster, target, life;
  beforeEach(() => {
    caster = world.add({ mechanic: 60 });
    [target, life] = world.incarnate({ will: 80, channel: 80 });
    world.give(target, "feature", "blocked-incarnation", { within: life });
  });
  const unfetter = (built = true) => world.cast(caster, "unfetter-lost-soul", { target, life, built });

  function upToTheChannel() {
    const rite = unfetter();
    rite.roll("fail");
    rite.roll("basic");
    return rite;
  }

  it("states its chance, counting the injury that the shock may cause", () => {
    // Endurance 50 against 15 damage, of 20 hit points. A Feat (5%) leaves 18 and an Excellent (10%) 12: no penalty.
    // A Good (15%) leaves 8 and a Basic (20%) 6: −10. Anything else (50%) leaves 5: −20.
    const chance = 15 * 0.8 * 0.8 + 35 * 0.7 * 0.7 + 50 * 0.6 * 0.6;
    expect(unfetter().chance).toBeCloseTo(chance, 2);
    expect(unfetter(false).chance).toBeCloseTo(0.6 * chance, 2);
  });

  it("has the caster build, and the wounded target do the rest", () => {
    const rite = unfetter(false);
    const steps = [rite.roll("basic"), rite.roll("fail"), rite.roll("basic"), rite.channel("fail")];
    expect(steps.map(({ actor, rating }) => [actor, rating])).toEqual([
      [caster, 60],
      [target, 50],
      [target, 60],
      [target, 60],
    ]);
    expect([world.value(target, "hp"), channelRefusal(target, life)]).toEqual([5, "blocked"]);
  });

  it("ends if the target faints", () => {
    const rite = unfetter();
    rite.roll("fail");
    rite.roll("fail");
    expect([rite.open, world.character(target).statuses]).toEqual([[], ["unconscious"]]);
  });

  it.each([
    ["feat", []],
    ["good", []],
    ["basic", ["ornery-incarnation"]],
  ])("on %s frees the life with %j, for no CP", (degree, slugs) => {
    const left = world.value(target, "cp-left");
    upToTheChannel().channel(degree);
    expect(rapport(target)).toEqual(slugs.map((slug) => [slug, 1, life]));
    expect([channelRefusal(target, life), world.value(target, "cp-left")]).toEqual(["not refused", left]);
  });

  it("on a Botch loses the life, with one Surge", () => {
    expect(upheavalsOf(upToTheChannel().channel("botch"))).toEqual([[target, "surge", 1]]);
    expect([world.items(target, "life"), world.features(target)]).toEqual([[], []]);
  });

  it("offers no Surge that needs the life that was lost", () => {
    const { choices } = partOf(upToTheChannel().channel("botch"), "offer");
    expect(choices[0].action.life).toBe("");
  });

  it("lifts the month's block of Block Incarnation", () => {
    life = world.addLife(target);
    const block = world.cast(world.add({ occult: 60 }), "block-incarnation", { target, life, trait: "agility" });
    block.channel("good");
    block.roll("basic");
    world.advance(target, DAY);
    upToTheChannel().channel("good");
    expect(channelRefusal(target, life)).toBe("not refused");
  });
});
