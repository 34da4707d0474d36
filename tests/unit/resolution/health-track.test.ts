import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { boxesOf, fitted, mildest } from "../../../src/resolution/health-track";

const wounds = ([bashing, lethal, aggravated]) => ({ bashing, lethal, aggravated });

describe("a track of seven boxes", () => {
  it.each([
    [
      [0, 0, 0],
      [0, 0, 0],
    ],
    [
      [3, 2, 2],
      [3, 2, 2],
    ],
    [
      [8, 0, 0],
      [6, 1, 0],
    ],
    [
      [10, 0, 0],
      [4, 3, 0],
    ],
    [
      [14, 0, 0],
      [0, 7, 0],
    ],
    [
      [15, 0, 0],
      [0, 6, 1],
    ],
    [
      [21, 0, 0],
      [0, 0, 7],
    ],
    [
      [2, 6, 0],
      [0, 7, 0],
    ],
    [
      [1, 7, 0],
      [0, 6, 1],
    ],
    [
      [0, 9, 0],
      [0, 5, 2],
    ],
    [
      [5, 2, 1],
      [3, 3, 1],
    ],
    [
      [0, 0, 9],
      [0, 0, 7],
    ],
    [
      [50, 50, 50],
      [0, 0, 7],
    ],
  ])("holds bashing, lethal and aggravated %j as %j", (taken, held) => {
    expect(fitted(wounds(taken), 7)).toEqual(wounds(held));
  });

  it("fills as many boxes as there are wounds, and leaves what it was given alone", () => {
    fc.assert(
      fc.property(fc.tuple(fc.nat(12), fc.nat(8), fc.nat(4)), (taken) => {
        const { bashing, lethal, aggravated } = fitted(Object.freeze(wounds(taken)), 7);
        expect(bashing + lethal + aggravated).toBe(Math.min(7, taken[0] + taken[1] + taken[2]));
        expect(Math.min(bashing, lethal, aggravated - taken[2])).toBeGreaterThanOrEqual(0);
      }),
    );
  });

  it("shows the worst wounds on the left", () => {
    expect(boxesOf(wounds([2, 1, 1]), 7)).toEqual([
      "aggravated",
      "lethal",
      "bashing",
      "bashing",
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("names its mildest wound", () => {
    const tracks = [
      [1, 1, 1],
      [0, 1, 1],
      [0, 0, 1],
      [0, 0, 0],
    ];
    expect(tracks.map((track) => mildest(wounds(track)))).toEqual(["bashing", "lethal", "aggravated", undefined]);
  });
});
