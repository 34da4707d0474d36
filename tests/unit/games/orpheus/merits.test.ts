import { describe, expect, it } from "vitest";
import { seeming } from "../../../../src/games/orpheus/rules/profile";
import { entries } from "../../content";
import { refusalOf } from "../../dice";
import { dice, notesOf, World } from "./souls";

const DOTS = [1, 2, 3, 4, 5];

function holding(slug, level, ratings = {}) {
  const world = new World();
  const spook = world.add(ratings);
  const merit = world.give(spook, "merit", slug, { level });
  const use = (step, target = "", ...faces) =>
    world.act(spook, { kind: "step", of: merit._id, step, target }, ...faces);
  return { world, spook, merit, use };
}

it("ships six Merits, each starting at its fewest dots", () => {
  const merits = entries.filter(({ type }) => type === "orpheus-merit").map(({ system }) => system);
  expect(Object.fromEntries(merits.map((its) => [its.slug, [its.minLevel, its.level, its.maxLevel]]))).toEqual({
    artifact: [2, 2, 5],
    "detective-license": [2, 2, 2],
    reincarnate: [1, 1, 5],
    shield: [1, 1, 5],
    veil: [1, 1, 5],
    visage: [1, 1, 5],
  });
});

describe("Artifact and Detective License", () => {
  it.each([
    ["artifact", 2, "use", /minor/],
    ["artifact", 3, "use", /middling/],
    ["artifact", 4, "use", /strong/],
    ["artifact", 5, "use", /mighty/],
    ["detective-license", 2, "show", /lawfully/],
  ])("%s at %i dots says what it gives", (slug, level, step, said) => {
    expect(notesOf(holding(slug, level).use(step))).toEqual([expect.stringMatching(said)]);
  });

  it.each(["artifact", "detective-license"])("%s cannot be taken at one dot", (slug) => {
    expect(refusalOf(() => holding(slug, 1))).not.toBe("not refused");
  });
});

describe("Reincarnate", () => {
  const recall = (skill) => ({ kind: "roll", traits: ["wits", skill], recall: true });

  it.each(DOTS)("at %i dots replaces a Skill with as many, for a point of Willpower", (level) => {
    const { world, spook, merit } = holding("reincarnate", level, { occult: 1 });
    merit.system.memories = Array.from({ length: 5 }, () => "occult");
    world.act(spook, recall("occult"), ...dice(2 + level));
    expect([world.value(spook, "willpower"), world.pool(spook, ["wits", "occult"])]).toEqual([3, 3]);
  });

  it("shares its dots among Skills, with a Specialty", () => {
    const { world, spook, merit } = holding("reincarnate", 3);
    Object.assign(merit.system, { memories: ["drive", "drive", "science"], choice: "Trucks" });
    const size = (skill, ticks = {}) => world.preview(spook, { ...recall(skill), ticks }).size;
    expect([size("drive"), size("drive", { memory: 1 }), size("science")]).toEqual([4, 5, 3]);
    expect(refusalOf(() => size("occult"))).toBe("noMemory");
  });

  it("works once in a session", () => {
    const { world, spook, merit } = holding("reincarnate", 1);
    merit.system.memories = ["drive"];
    const again = () => refusalOf(() => world.act(spook, recall("drive"), ...dice(3)));
    expect([again(), again()]).toEqual(["not refused", "recalled"]);
    world.advance(spook, 0, "scene");
    expect(again()).toBe("recalled");
    world.advance(spook, 0, "session");
    expect(again()).toBe("not refused");
  });
});

describe("Shield", () => {
  it.each(DOTS)("at %i dots takes as many dice from possession, only while projected", (level) => {
    const { world, spook } = holding("shield", level);
    world.give(spook, "lament", "skimmer");
    const intruder = world.add({ nature: "spectre", presence: 5, persuasion: 5 });
    const traits = ["presence", "persuasion"];
    const steps = { possess: { label: "Possess", traits }, other: { label: "Haunt", traits } };
    const item = world.make(intruder, "horror", { steps })._id;
    const size = (step) => world.preview(intruder, { kind: "horror", item, step, vitality: 0, target: spook }).size;
    expect([size("possess"), size("other")]).toEqual([10 - level, 10]);
    world.act(spook, { kind: "return" });
    expect(size("possess")).toBe(10);
  });

  it.each(DOTS)("at %i dots notices an attempt with Wits + Stamina", (level) => {
    const { use } = holding("shield", level, { wits: 3, stamina: 4 });
    expect(notesOf(use("notice", "", ...dice(7, 1)))).toEqual([expect.stringMatching(/Knows/)]);
    expect(notesOf(use("notice", "", ...dice(7)))).toEqual([expect.stringMatching(/nothing/)]);
  });

  it.each([
    [3, 3],
    [4, 5],
    [5, 10],
  ])("at %i dots deals the intruder %i lethal damage", (level, damage) => {
    const { world, spook, use } = holding("shield", level);
    const intruder = world.add({ nature: "spectre", fixedVitality: 12 });
    expect(JSON.stringify(use("repel", intruder).parts)).toContain("severity.lethal");
    expect([world.value(intruder, "vitality"), world.value(spook, "vitality")]).toEqual([12 - damage, 7]);
  });

  it.each([
    [1, "repel"],
    [2, "repel"],
    [3, "watch"],
  ])("at %i dots cannot %s", (level, step) => {
    expect(refusalOf(() => holding("shield", level).use(step))).toBe("notRunning");
  });

  it.each([4, 5])("at %i dots senses who comes near the body", (level) => {
    expect(notesOf(holding("shield", level).use("watch")).join()).toMatch(/too near/);
  });
});

describe("Veil", () => {
  it.each(DOTS)("at %i dots moves apparent Vitality by no more than that", (level) => {
    const seems = (veil) => {
      const { world, spook } = holding("veil", level, { veil });
      return seeming(world.character(spook)).level;
    };
    expect([seems(-5), seems(0), seems(1), seems(5)]).toEqual([7 - level, 7, 8, 7 + level]);
  });

  it("follows real Vitality, and leaves it alone", () => {
    const { world, spook } = holding("veil", 2, { veil: 2, fixedVitality: 5 });
    expect(seeming(world.character(spook))).toEqual({ level: 7, seenBy: "drones" });
    world.harm(spook, 2);
    expect(seeming(world.character(spook))).toEqual({ level: 5, seenBy: "both" });
    expect(world.value(spook, "vitality")).toBe(3);
  });
});

describe("Visage", () => {
  const STAINS = ["brutish", "starved", "scales", "leper", "foaming", "quick"];

  it.each(DOTS)("at %i dots hides that many Stains from the living, and no more", (level) => {
    const { world, spook, use } = holding("visage", level);
    const shows = () => notesOf(world.act(spook, { kind: "manifest", form: 1 })).includes("stained");
    for (const slug of STAINS.slice(0, level)) world.surface(spook, slug);
    expect(shows()).toBe(false);
    world.surface(spook, STAINS[level]);
    expect(shows()).toBe(true);
    expect(notesOf(use("reshape")).join()).toContain(`up to ${level}`);
  });
});
