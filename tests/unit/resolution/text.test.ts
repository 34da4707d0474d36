import { describe, expect, it } from "vitest";
import { cleanFormula, rollFormula } from "../../../src/resolution/formula";
import { readCheckLink, readHarmLink } from "../../../src/resolution/links";
import { wholeNumber } from "../../../src/resolution/numbers";
import { slugify } from "../../../src/resolution/slug";
import { refusalOf, scripted } from "../dice";

describe("a number", () => {
  const read = (typed) => wholeNumber(typed, "Modifier", { min: -50, max: 100 });

  it.each([
    ["1", 1],
    ["+1", 1],
    ["-1", -1],
    ["−1", -1],
    ["–20", -20],
    [" 5 ", 5],
    ["10%", 10],
    ["- 10 %", -10],
    ["６５", 65],
    ["\u00a007\u200b", 7],
    ["-0", 0],
    [40, 40],
  ])("reads %j as %i", (typed, number) => expect(read(typed)).toBe(number));

  it.each([
    ["", "emptyNumber"],
    [null, "emptyNumber"],
    ["ten", "notANumber"],
    ["1e2", "notANumber"],
    ["5.5", "notANumber"],
    ["1,0", "notANumber"],
    ["5+5", "notANumber"],
    [NaN, "notANumber"],
    ["400", "outOfRange"],
    ["-51", "outOfRange"],
  ])("refuses %j as %s", (typed, reason) => expect(refusalOf(() => read(typed))).toBe(reason));
});

it.each([
  ["First Aid", "first-aid"],
  ["Witch’s Nimbus", "witchs-nimbus"],
  ["Gödelians", "godelians"],
  ["Brewing/Distilling", "brewing-distilling"],
  ["Language: Old French", "language:old-french"],
  [" LANGUAGE (french) ", "language:french"],
  ["language:french", "language:french"],
  ["書道", "書道"],
])("the slug of %s is %s", (name, slug) => expect(slugify(name)).toBe(slug));

describe("a formula", () => {
  it.each([
    ["3D10 + 3", "3d10+3"],
    ["d6−1", "1d6-1"],
    ["2 d 6 + 1d4", "2d6+1d4"],
    ["12", "12"],
  ])("%s is written %s", (typed, clean) => expect(cleanFormula(typed)).toBe(clean));

  it.each([
    ["3d", "badFormula"],
    ["2d6*2", "badFormula"],
    ["1 2", "badFormula"],
    ["@str", "badFormula"],
    ["", "badFormula"],
    ["101d6", "hugeFormula"],
    ["1d0", "hugeFormula"],
    ["1d9999", "hugeFormula"],
  ])("%j is refused as %s", (typed, reason) => expect(refusalOf(() => cleanFormula(typed))).toBe(reason));

  it("adds and takes off its terms", () => {
    expect(scripted(rollFormula("2d10+3-1d4"), 7, 9, 2)).toEqual({ total: 17, dice: [7, 9, 2] });
  });
});

describe("an inline link", () => {
  it.each(["first-aid -20", "First Aid −20", "first aid  – 20 %", "first-aid-20", "FIRST AID\u00a0-20%"])(
    "reads /check %s",
    (written) => {
      const { trait, modifier } = readCheckLink(written);
      expect([slugify(trait), modifier]).toEqual(["first-aid", -20]);
    },
  );

  it("tells the Blind Fighting Skill from a blind check", () => {
    expect(readCheckLink("blind fighting")).toMatchObject({ trait: "blind fighting", blind: false });
    expect(readCheckLink("stealth +10 vs 70 blind")).toEqual({
      trait: "stealth",
      modifier: 10,
      against: 70,
      blind: true,
    });
  });

  it("reads the kind of damage", () => {
    expect(readHarmLink("2D6 + 1 Hazard", false)).toMatchObject({ harm: "hazard", formula: "2d6+1" });
    expect(readHarmLink("7", false).harm).toBe("attack");
    expect(refusalOf(() => readHarmLink("lots", false))).toBe("badFormula");
  });
});
