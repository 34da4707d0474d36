import type { Severity } from "../../../resolution/health-track";
import { SECONDS } from "../../../resolution/time";

export const TURN = 3;
export const DOTS = { min: 0, max: 10 };
export const ECHO = { min: 1, max: 10 };
export const STARTING_MORALITY = 7;
export const POINTS_IN_A_RATING = 10;

export const UNTRAINED = { mental: -3, physical: -1, social: -1 };

export const echoRow = (echo: number, hue: boolean) => ({
  vitality: hue ? echo - 1 : echo === 10 ? 15 : echo + 1,
  tier: echo < 4 ? 2 : 3,
  attribute: Math.max(5, echo),
});

/** Dice on Social Skills used on the living. */
export const mortalModifier = (morality: number): number => (morality === 10 ? 1 : Math.min(0, morality - 7));

export const degenerationDice = (sin: number): number => (sin >= 9 ? 5 : sin >= 7 ? 4 : sin >= 4 ? 3 : 2);

/** Experience for each dot of the new rating. A specialty has one. */
export const PRICES = { attribute: 5, skill: 3, specialty: 3, merit: 2, morality: 3, echo: 8, own: 5, foreign: 7 };

/** The maximum Vitality that each manifestation needs, by its cost. */
export const FORM_NEEDS = [1, 2, 4];

export const HEALING: Record<Severity, number> = {
  bashing: 15 * SECONDS.minute,
  lethal: 2 * SECONDS.day,
  aggravated: SECONDS.week,
};
