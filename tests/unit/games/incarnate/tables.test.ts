import { expect, it } from "vitest";
import {
  bodyModifier,
  ratingCost,
  resistedModifier,
  supportedModifier,
} from "../../../../src/games/incarnate/rules/tables";

const fives = (from, to) => Array.from({ length: (to - from) / 5 + 1 }, (_, step) => from + 5 * step);

it("matches every column of the printed modifiers", () => {
  expect(fives(0, 100).map(bodyModifier)).toEqual([
    -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10,
  ]);
  expect(fives(0, 100).map(resistedModifier)).toEqual([
    25, 22, 20, 17, 15, 12, 10, 7, 5, 2, 0, -2, -5, -7, -10, -12, -15, -17, -20, -22, -25,
  ]);
  expect(fives(0, 100).map(supportedModifier)).toEqual([
    -25, -22, -20, -17, -15, -12, -10, -7, -5, -2, 0, 2, 5, 7, 10, 12, 15, 17, 20, 22, 25,
  ]);
});

it("matches the printed costs", () => {
  const costs = (kind, from) => fives(from, 95).map((rating) => ratingCost(kind, rating));
  expect(costs("attribute", 20)).toEqual([0, 5, 10, 12, 15, 20, 30, 40, 50, 60, 70, 80, 100, 120, 140, 160]);
  expect(costs("skill", 0)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80]);
  expect(costs("channel", 20)).toEqual([0, 10, 15, 20, 25, 30, 45, 60, 75, 90, 105, 120, 150, 180, 210, 240]);
});

it("prices a rating between two steps as the higher", () => {
  expect([ratingCost("skill", 41), ratingCost("attribute", 76), ratingCost("channel", 21)]).toEqual([10, 100, 10]);
});
