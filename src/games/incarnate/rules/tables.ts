import { clamp } from "../../../resolution/numbers";

// Adding zero turns −0 into 0.
const fromAverage = (rating: number, step: number): number => Math.trunc((rating - 50) / step) + 0;

/** What Strength adds to damage, and Endurance to hit points. */
export const bodyModifier = (rating: number): number => fromAverage(rating, 5);
export const supportedModifier = (rating: number): number => fromAverage(rating, 2);
export const resistedModifier = (rating: number): number => 0 - supportedModifier(rating);

/** Character points for each rating from 0 to 95, in fives. */
const COSTS = {
  attribute: [0, 0, 0, 0, 0, 5, 10, 12, 15, 20, 30, 40, 50, 60, 70, 80, 100, 120, 140, 160],
  skill: [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80],
  channel: [0, 0, 0, 0, 0, 10, 15, 20, 25, 30, 45, 60, 75, 90, 105, 120, 150, 180, 210, 240],
};

export const HIGHEST_BOUGHT = 95;
export const LOWEST_BOUGHT = { attribute: 20, channel: 20, skill: 0 };
export type Priced = keyof typeof COSTS;

/** A rating between two steps costs as much as the higher one. */
export const ratingCost = (kind: Priced, rating: number): number =>
  COSTS[kind][Math.ceil(clamp(rating, { min: 0, max: HIGHEST_BOUGHT }) / 5)] ?? 0;
