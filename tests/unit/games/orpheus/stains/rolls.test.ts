import { describe, expect, it } from "vitest";
import { dice, notesOf, poolsOf } from "../souls";
import { stained } from "./stained";

describe("Stains that add dice", () => {
  // Every pool starts from two traits of 2. The second size is with each situation ticked.
  it.each([
    ["chameleon-skin", "dexterity", "stealth", 7, 7],
    ["chameleon-skin", "dexterity", "larceny", 4, 4],
    ["corrosive-pustules", "presence", "intimidation", 5, 5],
    ["corrosive-pustules", "presence", "persuasion", 4, 4],
    ["dagger-tongue", "manipulation", "subterfuge", 4, 5],
    ["dagger-tongue", "manipulation", "persuasion", 4, 4],
    ["dread-gaze", "strength", "intimidation", 6, 6],
    ["dread-gaze", "presence", "intimidation", 7, 7],
    ["hypnotic-marking", "manipulation", "persuasion", 4, 6],
    ["hypnotic-marking", "wits", "empathy", 4, 6],
    ["hypnotic-marking", "presence", "composure", 4, 4],
    ["hypnotic-marking", "manipulation", "politics", 4, 4],
    ["scales", "dexterity", "larceny", 4, 6],
    ["sukkubus", "presence", "socialize", 4, 6],
    ["sukkubus", "manipulation", "persuasion", 5, 7],
    ["sukkubus", "wits", "empathy", 4, 4],
    ["worm-hair", "wits", "composure", 4, 6],
    ["worm-hair", "dexterity", "firearms", 6, 6],
  ])("%s makes %s + %s %i dice, or %i where its situation holds", (slug, first, second, plain, ticked) => {
    const traits = [first, second];
    const { world, spook } = stained(slug, { [second]: 2 });
    const { size, situations } = world.preview(spook, { kind: "roll", traits });
    const ticks = Object.fromEntries(situations.map(({ id }) => [id, 1]));
    expect([size, world.pool(spook, traits, { ticks })]).toEqual([plain, ticked]);
    world.advance(spook, 9);
    expect(world.pool(spook, traits, { ticks })).toBe(4);
  });

  it.each([
    ["corrosive-pustules", "brawl", 5],
    ["corrosive-pustules", "weaponry", 4],
    ["worm-hair", "firearms", 6],
  ])("%s makes a %s attack %i dice", (slug, skill, size) => {
    const { world, spook } = stained(slug, { [skill]: 2 });
    const item = world.make(spook, "weapon", { skill, bonus: 0 })._id;
    expect(world.preview(spook, { kind: "strike", item }).size).toBe(size);
  });

  it("Bat Ears ignores poor sight while it is out", () => {
    const { world, spook } = stained("bat-ears");
    const inFog = () => world.pool(spook, ["wits", "composure"], { sight: 3 });
    expect(inFog()).toBe(4);
    world.advance(spook, 9);
    expect(inFog()).toBe(1);
  });
});

describe("Stains with a use of their own", () => {
  it.each([
    [1, /Keeps/],
    [0, /Loses/],
  ])("Beast Nose rolls Wits + Survival on a faint trail, with %i successes", (successes, said) => {
    const card = stained("beast-nose", { wits: 3, survival: 4 }).use("faint", ...dice(7, successes));
    expect(notesOf(card).join()).toMatch(said);
  });

  it.each([
    ["bat-ears", "listen", /incorporeal/],
    ["beast-nose", "follow", /two days.*Storm-Wending/],
    ["compound-eyes", "look", /every direction/],
    ["corrosive-pustules", "corrode", /2 Structure a turn/],
    ["leper", "shed", /no Horrors.*1 foot a turn/],
    ["pseudopods", "limbs", /3 yards.*Ambidextrous.*four dots.*Two Weapons/],
    ["sharks-appetite", "devour", /ectoplasm.*manifested/],
    ["spiders-bristles", "climb", /wall/],
  ])("%s offers “%s” with no roll, only while it is out", (slug, step, said) => {
    const { world, spook, use } = stained(slug);
    const card = use(step);
    expect(poolsOf(card)).toEqual([]);
    expect(notesOf(card).join()).toMatch(said);
    world.advance(spook, 9);
    expect(world.steps(spook)).toEqual({});
  });

  it("Leper’s piece outlasts the Stain, for 24 hours", () => {
    const { world, spook, use } = stained("leper");
    const effects = () => world.character(spook).effects.map(({ name }) => name);
    use("shed");
    world.advance(spook, 24 * 3600 - 1);
    expect(effects()).toEqual(["Shed piece"]);
    world.advance(spook, 1);
    expect(effects()).toEqual([]);
  });
});
