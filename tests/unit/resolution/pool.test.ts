import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { poolChance, poolOdds, rollPool } from "../../../src/resolution/pool";
import { refusalOf, scripted } from "../dice";

const pool = (value, more = {}) => ({
  label: "",
  base: { source: "", value },
  modifiers: [],
  situations: [],
  again: 10,
  ...more,
});

/** The successes of many throws, made a die at a time as at the table. */
function simulate(size, again, rerolls, throws) {
  let state = 2007;
  const d10 = () => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * 10) + 1;
  const [needs, adds] = size ? [8, again] : [10, 10];
  return Array.from({ length: throws }, () => {
    let [successes, spare] = [0, rerolls];
    for (let die = 0; die < (size || 1); die++) {
      let face = d10();
      if (face < needs && spare-- > 0) face = d10();
      for (; face >= needs; face = face >= adds ? d10() : 0) successes++;
    }
    return successes;
  });
}

describe("poolChance", () => {
  it.each([
    [1, 1, 10, 0, 0.3],
    [2, 1, 10, 0, 0.51],
    [5, 1, 8, 0, 0.83193],
    [1, 2, 10, 0, 0.03],
    [1, 3, 10, 0, 0.003],
    [1, 2, 9, 0, 0.06],
    [1, 2, 8, 0, 0.09],
    [1, 2, 11, 0, 0],
    [2, 2, 11, 0, 0.09],
    // Both succeed, or one does and so does the die that it adds.
    [2, 2, 10, 0, 0.09 + 2 * 0.7 * 0.03],
    [0, 1, 10, 0, 0.1],
    [-3, 1, 10, 0, 0.1],
    [0, 2, 8, 0, 0.01],
    [0, 1, 10, 2, 0.19],
    [1, 1, 10, 2, 0.51],
    [3, 1, 10, 2, 0.83193],
    [4, 0, 10, 0, 1],
  ])("of %i dice for %i successes, with %i-again and %i rerolls, is %f", (size, atLeast, again, rerolls, chance) => {
    expect(poolChance(size, atLeast, again, rerolls)).toBeCloseTo(chance, 12);
  });

  it.each([
    [6, 10, 0],
    [6, 9, 0],
    [6, 8, 0],
    [0, 8, 0],
    [0, 10, 2],
    [4, 10, 2],
    [9, 9, 2],
  ])("agrees with 40,000 throws of %i dice, with %i-again and %i rerolls", (size, again, rerolls) => {
    const throws = simulate(size, again, rerolls, 40_000);
    for (const atLeast of [1, 2, 3, 5, 7]) {
      const seen = throws.filter((successes) => successes >= atLeast).length / throws.length;
      const chance = poolChance(size, atLeast, again, rerolls);
      const deviation = Math.sqrt((chance * (1 - chance)) / throws.length);
      expect(Math.abs(seen - chance)).toBeLessThan(4 * deviation + 1e-4);
    }
  });

  it("never falls with another die, nor rises with another success wanted", () => {
    const between = (min, max) => fc.integer({ min, max });
    fc.assert(
      fc.property(between(0, 99), between(1, 40), between(8, 11), between(0, 2), (size, atLeast, ...rest) => {
        fc.pre(size > 0 || atLeast === 1);
        const chance = poolChance(size, atLeast, ...rest);
        expect(poolChance(size + 1, atLeast, ...rest)).toBeGreaterThan(chance - 1e-9);
        expect(poolChance(size, atLeast + 1, ...rest)).toBeLessThan(chance + 1e-9);
      }),
    );
  });

  it.each(
    [
      [101, 1],
      [1.5, 1],
      [NaN, 1],
      ["3", 1],
      [3, 0.5],
      [3, undefined],
      [3, 1, 7],
      [3, 1, 12],
      [3, 1, 9.5],
      [3, 1, 10, -1],
      [3, 1, 10, 0.5],
    ].map((given) => [given]),
  )("throws for %j", (given) => {
    expect(() => poolChance(...given)).toThrow(RangeError);
  });
});

describe("poolOdds", () => {
  it.each([
    [0, 0, { exceptional: 0.00001, success: 0.09999, failure: 0.8, dramatic: 0.1 }],
    [0, 2, { exceptional: 0.000019, success: 0.189981, failure: 0.72, dramatic: 0.09 }],
    [1, 0, { exceptional: 0.00003, success: 0.29997, failure: 0.7, dramatic: 0 }],
  ])("shares out the degrees of %i dice with %i rerolls", (size, rerolls, expected) => {
    const odds = poolOdds(pool(size, { rerolls }));
    for (const [degree, chance] of Object.entries(expected)) expect(odds[degree]).toBeCloseTo(chance, 10);
  });
});

describe("rollPool", () => {
  it.each([
    [3, 10, [7, 8, 9], 2, "success"],
    [3, 10, [1, 1, 1], 0, "failure"],
    [2, 10, [10, 10, 10, 3, 8], 4, "success"],
    [5, 10, [8, 8, 8, 9, 9], 5, "exceptional"],
    [2, 9, [8, 9, 9, 7], 3, "success"],
    [2, 8, [8, 7, 8, 1], 2, "success"],
    [2, 11, [10, 10], 2, "success"],
    [0, 8, [9], 0, "failure"],
    [-4, 10, [1], 0, "dramatic"],
    [0, 10, [10, 1], 1, "success"],
    [0, 8, [10, 10, 9], 2, "success"],
  ])("reads %i dice with %i-again, showing %j, as %i successes", (size, again, dice, successes, degree) => {
    expect(scripted(rollPool(pool(size, { again })), ...dice)).toMatchObject({ dice, successes, degree });
  });

  it.each([
    [4, [2, 8, 3, 4, 10, 5, 9], 3],
    [3, [8, 8, 2, 3], 2],
    [2, [8, 9], 2],
    [0, [1, 10, 4], 1],
  ])("rerolls up to two failures of %i dice, once each: %j", (size, faces, successes) => {
    expect(scripted(rollPool(pool(size, { rerolls: 2 })), ...faces).successes).toBe(successes);
  });

  it("counts modifiers, and situations as often as they are ticked", () => {
    const situations = [
      { value: 1, ticked: 2 },
      { value: 5, ticked: 0 },
    ];
    expect(rollPool(pool(4, { modifiers: [{ value: -3 }], situations })).next().value.count).toBe(3);
  });

  it("rolls 100 dice and refuses 101", () => {
    expect(rollPool(pool(100)).next().value.count).toBe(100);
    expect(refusalOf(() => rollPool(pool(101)).next())).toBe("hugePool");
  });
});
