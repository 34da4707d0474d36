import { describe, expect, it } from "vitest";
import { entries } from "../../../content";
import { refusalOf } from "../../../dice";
import { World } from "../souls";
import { stained } from "./stained";

const stains = entries.filter(({ type }) => type === "orpheus-stain");

describe("the shipped Stains", () => {
  it("number 31, and each has rules or steps", () => {
    const idle = stains.filter(({ system }) => !Object.keys({ ...system.rules, ...system.steps }).length);
    expect(stains).toHaveLength(31);
    expect(idle.map(({ name }) => name)).toEqual([]);
  });

  it("have one level, but for five", () => {
    const levelled = stains.filter(({ system }) => system.maxLevel > 1);
    expect(Object.fromEntries(levelled.map(({ system }) => [system.slug, system.maxLevel]))).toEqual({
      "ghostly-armor": 3,
      "ghostly-weapons": 4,
      giant: 3,
      quick: 3,
      "reaching-gauze": 3,
    });
  });

  it("gain levels one at a time, up to their highest", () => {
    const world = new World();
    const spook = world.add();
    const raise = () => world.give(spook, "stain", "quick").system.level;
    expect([raise(), raise(), raise(), refusalOf(raise)]).toEqual([1, 2, 3, "atHighest"]);
  });
});

describe("Stains that change ratings", () => {
  const USUAL = {
    strength: 2,
    wits: 2,
    presence: 2,
    manipulation: 2,
    size: 5,
    defense: 2,
    initiative: 4,
    speed: 9,
    armour: 0,
    vitality: 7,
  };

  it.each([
    ["brutish", 1, { strength: 4, speed: 11 }],
    ["compound-eyes", 1, { initiative: 6 }],
    ["conjoined-twin", 1, { defense: 5 }],
    ["dread-gaze", 1, { presence: 3 }],
    ["gauze-quills", 1, { wits: 4, defense: 3 }],
    ["ghostly-armor", 1, { armour: 2 }],
    ["ghostly-armor", 2, { armour: 4 }],
    ["ghostly-armor", 3, { armour: 6 }],
    ["giant", 1, { size: 6 }],
    ["giant", 2, { size: 7 }],
    ["giant", 3, { size: 8 }],
    ["quick", 1, { initiative: 6 }],
    ["quick", 2, { initiative: 8 }],
    ["quick", 3, { initiative: 10 }],
    ["scales", 1, { armour: 1 }],
    ["shifting-identity", 1, { presence: 3, manipulation: 3 }],
    ["starved", 1, { defense: 4 }],
    ["sukkubus", 1, { manipulation: 3 }],
    ["worm-hair", 1, { initiative: 5 }],
  ])("%s at level %i gives %o, only while it is out", (slug, level, changed) => {
    const { world, spook } = stained(slug, {}, { level });
    const ratings = () => Object.fromEntries(Object.keys(USUAL).map((each) => [each, world.value(spook, each)]));
    expect(ratings()).toEqual({ ...USUAL, ...changed });
    world.advance(spook, 9);
    expect(ratings()).toEqual(USUAL);
  });

  it("Gauze Quills adds just 1 Defense, however high Dexterity is", () => {
    const { world, spook } = stained("gauze-quills", { dexterity: 5 });
    expect(world.value(spook, "defense")).toBe(3);
  });
});

describe("Stains that soften damage", () => {
  it.each([1, 2, 3])("Giant at level %i absorbs as many points, once", (level) => {
    const { world, spook } = stained("giant", {}, { level });
    world.harm(spook, level);
    expect(world.value(spook, "vitality")).toBe(7);
    world.harm(spook, 2);
    expect(world.value(spook, "vitality")).toBe(5);
  });

  it("Giant adds no Health to a projector’s body", () => {
    const { world, spook } = stained("giant", {}, { level: 3 });
    world.give(spook, "lament", "skimmer");
    expect([world.value(spook, "size"), world.value(spook, "max-health")]).toEqual([8, 7]);
  });

  it("Giant’s extra points cannot be spent", () => {
    const { world, spook } = stained("giant", {}, { level: 3 });
    world.act(spook, { kind: "manifest", form: 2 });
    expect(world.value(spook, "vitality")).toBe(5);
  });

  it.each([
    [1, "bashing", 0],
    [4, "bashing", 2],
    [5, "bashing", 2],
    [5, "lethal", 5],
    [5, "aggravated", 5],
  ])("Man-of-War takes %i %s damage as %i", (points, severity, lost) => {
    const { world, spook } = stained("man-of-war");
    world.act(spook, { kind: "harm", harm: "attack", formula: `${points}`, severity });
    expect(world.value(spook, "vitality")).toBe(7 - lost);
  });
});
