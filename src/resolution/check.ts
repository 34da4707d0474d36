import { percentileDie, type DiceRequest, type Rolling } from "./dice";
import { sum } from "./numbers";
import { grade, type Bands, type Degree } from "./percentile";
import type { Phrase } from "./phrase";

/** A number that says where it came from. */
export interface Modifier {
  source: Phrase;
  value: number;
}

/** A modifier that holds only when the roller says so, up to `times` over. */
export interface Situation extends Modifier {
  id: string;
  when: Phrase;
  times: number;
  ticked: number;
}

/** A percentile check, ready to roll. */
export interface Check {
  label: Phrase;
  base: Modifier;
  modifiers: Modifier[];
  situations: Situation[];
  bands: Bands;
}

export interface RolledCheck extends Check {
  kind: "check";
  rating: number;
  die: number;
  degree: Degree;
  secret?: boolean;
}

export const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value));

/** Every term of a check's rating, the base first. */
export const termsOf = ({ base, modifiers, situations }: Check): Modifier[] => [
  base,
  ...modifiers,
  ...situations.filter(({ ticked }) => ticked).map(({ source, value, ticked }) => ({ source, value: value * ticked })),
];

export const ratingOf = (check: Check): number => totalOf(termsOf(check));

export function* rollCheck(check: Check, request: Partial<DiceRequest> = {}): Rolling<RolledCheck> {
  const die = yield* percentileDie({ ...request, check });
  const rating = ratingOf(check);
  return { ...check, kind: "check", rating, die, degree: grade(rating, die, check.bands), secret: !!request.secret };
}
