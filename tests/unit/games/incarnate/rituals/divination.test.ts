import { beforeEach, describe, expect, it } from "vitest";
import { partOf } from "../people";
import { DAY, HOUR, MINUTE, notesOf, RitualWorld, valuesOf } from "./perform";

let world;
beforeEach(() => void (world = new RitualWorld()));

describe("Bard's Vision", () => {
  it.each([
    [{ pharmacy: 40, botany: 60 }, 60],
    [{ pharmacy: 55 }, 55],
    [{ chemistry: 80 }, 55],
    [{ pharmacy: 10, chemistry: 80 }, 55],
    [{ intelligence: 70 }, 45],
  ])("is brewed by %j at %i", (ratings, rating) => {
    expect(world.cast(world.add(ratings), "bards-vision").roll("fail").rating).toBe(rating);
  });

  it.each([
    ["basic", "A Retrovision comes, chosen by the GM."],
    ["fail", "No vision comes."],
  ])("keeps for a day, and tells of the dreamer's %s", (degree, told) => {
    const [caster, dreamer] = [world.add({ botany: 60 }), world.add({ intelligence: 70, endurance: 80 })];
    world.cast(caster, "bards-vision").roll("basic");
    expect(world.spans(caster)).toEqual([DAY]);
    expect(world.use(caster, dreamer).roll(degree)).toMatchObject({ actor: dreamer, rating: 65, notes: [told] });
    expect(world.effects(caster)).toEqual([]);
  });
});

describe("Commune with Phantom Life", () => {
  let caster;
  beforeEach(() => void (caster = world.add({ meditation: 55, perception: 70, charisma: 60, channel: 60 })));
  const commune = (degree) => world.cast(caster, "commune-with-phantom-life").roll(degree);

  it.each([
    ["feat", [DAY]],
    ["excellent", [6 * HOUR]],
    ["good", [HOUR]],
    ["basic", [10 * MINUTE]],
    ["fail", []],
  ])("on %s lasts %j seconds", (degree, spans) => {
    expect([commune(degree).rating, world.spans(caster)]).toEqual([55, spans]);
  });

  it("costs 5 on worldly checks alone", () => {
    commune("good");
    const { rating, situations } = world.check(caster, "perception");
    expect([rating, world.check(caster, "perception", { ticks: { [situations[0].id]: 1 } }).rating]).toEqual([65, 70]);
    expect(partOf(world.channel(caster, world.addLife(caster), "will", "fail"), "check").rating).toBe(60);
  });

  it.each([
    ["sense", 70, "You sense any ghosts close at hand."],
    ["speak", 60, "You can talk with it for 1 minute."],
  ])("lets the caster %s at the full %i", (key, rating, told) => {
    commune("good");
    const card = world.act(caster, { kind: "use", rule: `${world.effects(caster)[0]._id}-${key}` }, 50);
    expect([partOf(card, "check").rating, notesOf(card)]).toEqual([rating, [told]]);
  });
});

describe("Discern Lineage", () => {
  let caster, target;
  beforeEach(() => {
    [caster, target] = [world.add({ hypnosis: 65 }), world.add({ will: 70 })];
    world.addLife(target, {}, { born: 1701, died: 1760 });
    const within = world.addLife(target, {}, { born: 1820, died: 1888 });
    world.give(target, "feature", "blocked-incarnation", { within });
  });

  it.each([
    [true, 75],
    [false, 55],
  ])("with consent %s is rolled at %i, and shows nothing on a Fail", (willing, rating) => {
    const step = world.cast(caster, "discern-lineage", { target, willing }).roll("fail");
    expect(step).toMatchObject({ actor: caster, rating, notes: ["The parchment stays blank."] });
  });

  it("lists each life's dates and Rapport", () => {
    expect(valuesOf(world.cast(caster, "discern-lineage", { target }).roll("basic"), "result.life")).toMatchObject([
      { born: 1701, died: 1760 },
      { born: 1820, died: 1888, rapport: ["Blocked Incarnation"] },
    ]);
  });
});

describe("Discern the Ancient Soul", () => {
  let caster;
  beforeEach(() => void (caster = world.add({ weaving: 60, carpentry: 30 })));
  const craft = (degree) => world.cast(caster, "discern-the-ancient-soul").roll(degree);

  it("tells Incarnates from mortals all day, with no check", () => {
    expect(craft("basic").rating).toBe(60);
    const [seen] = valuesOf(world.use(caster, world.incarnate()[0]).roll(), "result.thema");
    expect(seen.strength.key).toBe("INCARNATE.thema.strength.faint");
    expect(world.use(caster, world.add({}, "mortal")).roll().notes).toEqual(["chroma.none"]);
    expect(world.spans(caster)).toEqual([DAY]);
  });

  it("makes nothing on a Fail", () => {
    craft("fail");
    expect(world.effects(caster)).toEqual([]);
  });
});

describe("Dredge the Great River", () => {
  let caster, rite;
  beforeEach(() => {
    caster = world.add({ meditation: 60, intelligence: 75 });
    rite = world.cast(caster, "dredge-the-great-river");
  });

  it("ends on a Basic vigil", () => {
    // A Good is 36 or less at 60.
    expect(rite.chance).toBe(36 * 0.75);
    expect([rite.roll("basic").rating, rite.open]).toEqual([60, []]);
  });

  it.each([
    ["feat", "The answer is plain."],
    ["excellent", "The answer is plain."],
    ["good", "The answer is murky."],
    ["basic", "The answer is murky."],
    ["fail", "No answer comes."],
    ["botch", "The answer is false or misleading."],
  ])("tells the GM of a %s, and costs a day in bed", (degree, told) => {
    rite.roll("good");
    expect(rite.roll(degree)).toMatchObject({ rating: 75, blind: true, notes: [told] });
    expect(world.spans(caster)).toEqual([DAY]);
  });
});

it.each([
  ["feat", "good", "4 questions"],
  ["excellent", "good", "3 questions"],
  ["good", "good", "2 questions"],
  ["basic", "good", "no questions"],
  ["basic", "basic", "1 question"],
  ["fail", "basic", "no questions"],
])("an Interludic Séance with %s that needs %s allows %s", (degree, needs, questions) => {
  const step = world.cast(world.add({ meditation: 60 }), "interludic-seance", { needs }).roll(degree);
  expect(step).toMatchObject({ rating: 60, blind: true });
  expect(step.notes.at(-1)).toBe(`The soul answers ${questions}.`);
});

it.each([
  ["feat", "within 1,000 metres"],
  ["excellent", "within 100 metres"],
  ["good", "within 10 metres"],
  ["basic", "within 1 metre"],
  ["fail", "No vision"],
])("Unearth Relic on %s says '%s'", (degree, told) => {
  const [caster, [target]] = [world.add({ hypnosis: 55 }), world.incarnate({}, { perception: 80 })];
  const rite = world.cast(caster, "unearth-relic", { target });
  expect(rite.chance).toBe(42);
  expect(rite.channel("basic")).toMatchObject({ actor: target, rating: 60 });
  expect(world.value(target, "perception")).toBe(80);
  expect(rite.roll(degree)).toMatchObject({ actor: caster, rating: 70, notes: [expect.stringContaining(told)] });
});
