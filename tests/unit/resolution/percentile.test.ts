import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DEGREES, grade, odds } from "../../../src/resolution/percentile";

// The printed chart: a rating, then the dice for each degree from Feat to Botch.
const CHART = `
00 --- --- --- 01 02-90 91-00
05 --- 01 02-03 04-05 06-90 91-00
10 01 02-03 04-06 07-10 11-91 92-00
15 01 02-05 06-09 10-15 16-91 92-00
20 01-02 03-06 07-12 13-20 21-92 93-00
25 01-02 03-08 09-15 16-25 26-92 93-00
30 01-03 04-09 10-18 19-30 31-93 94-00
35 01-03 04-11 12-21 22-35 36-93 94-00
40 01-04 05-12 13-24 25-40 41-94 95-00
45 01-04 05-14 14-27 28-45 46-94 95-00
50 01-05 06-15 16-30 31-50 51-95 96-00
55 01-05 06-17 17-33 34-55 56-95 96-00
60 01-06 07-18 19-36 37-60 61-96 97-00
65 01-06 07-20 21-39 40-65 66-96 97-00
70 01-07 08-21 22-42 43-70 71-97 98-00
75 01-07 08-23 24-45 46-75 76-97 98-00
80 01-08 09-24 25-48 49-80 81-98 99-00
85 01-08 09-26 27-51 52-85 86-98 99-00
90 01-09 10-27 28-54 55-90 91-99 00
95 01-09 10-29 30-57 58-95 96-99 00
100 01-10 11-30 31-60 61-99 00 ---
105 01-10 11-32 33-63 64-99 00 ---
110 01-11 12-33 34-66 67-99 00 ---
115 01-11 12-35 36-69 70-99 00 ---
120 01-12 13-36 37-72 73-99 00 ---
125 01-12 13-38 39-75 76-99 00 ---
`;

const FACES = Array.from({ length: 100 }, (_, index) => index + 1);

/** A die that the chart prints in two bands takes the better. */
function printed(bands, die) {
  const holds = (band) => {
    const [low, high = low] = band.split("-").map((face) => (face === "00" ? 100 : Number(face)));
    return band !== "---" && die >= low && die <= high;
  };
  return DEGREES[bands.findIndex(holds)];
}

describe("grade", () => {
  it("gives all 2,600 results of the printed chart", () => {
    const cells = CHART.trim()
      .split("\n")
      .map((row) => row.split(" "))
      .flatMap(([rating, ...bands]) => FACES.map((die) => [Number(rating), die, printed(bands, die)]));
    expect(cells).toHaveLength(2600);
    expect(cells.map(([rating, die]) => [rating, die, grade(rating, die)])).toEqual(cells);
  });

  it.each([
    [47, [4, 10, 14, 19, 47, 6]],
    [99, [9, 21, 29, 40, 0, 1]],
    [150, [15, 30, 45, 9, 1, 0]],
    [165, [16, 34, 49, 0, 1, 0]],
    [-30, [0, 0, 0, 1, 89, 10]],
  ])("works between and beyond the rows, at %i", (rating, chances) => {
    expect(Object.values(odds(rating))).toEqual(chances);
  });

  it.each([
    [50, 0],
    [50, 101],
    [50, 1.5],
    [NaN, 5],
    ["50", 5],
  ])("refuses a rating of %s with a die of %s", (rating, die) => {
    expect(() => grade(rating, die)).toThrow(RangeError);
  });
});

describe("odds", () => {
  const ratings = fc.integer({ min: -100, max: 300 });
  const bands = fc.record({ doubleFeat: fc.boolean(), doubleBotch: fc.boolean() });

  it("lay the hundred faces out in six bands, in order, just as grade reads them", () => {
    fc.assert(
      fc.property(ratings, bands, (rating, widened) => {
        const laidOut = DEGREES.flatMap((degree) => Array(odds(rating, widened)[degree]).fill(degree));
        expect(laidOut).toEqual(FACES.map((die) => grade(rating, die, widened)));
      }),
    );
  });

  it("succeed as often as the rating says, from 1 to 99", () => {
    fc.assert(
      fc.property(ratings, (rating) => {
        const { fail, botch } = odds(rating);
        expect(100 - fail - botch).toBe(Math.min(99, Math.max(1, rating)));
      }),
    );
  });

  it("never get worse with a higher rating", () => {
    fc.assert(
      fc.property(ratings, fc.integer({ min: 1, max: 100 }), (rating, die) => {
        expect(DEGREES.indexOf(grade(rating + 1, die))).toBeLessThanOrEqual(DEGREES.indexOf(grade(rating, die)));
      }),
    );
  });
});
