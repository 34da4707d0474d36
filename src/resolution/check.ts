import type { Change } from "./changes";
import { percentileDie, type DiceRequest, type Rolling } from "./dice";
import { sum } from "./numbers";
import { DEGREES, FACES, grade, odds, type Bands, type Degree, type Odds } from "./percentile";
import type { Phrase } from "./phrase";

/** A number that says where it came from. One that bends the chart says that too. */
export interface Modifier {
  source: Phrase;
  value: number;
  bands?: Bands;
}

/** A modifier that holds only when the roller says so, up to `times` over. */
export interface Situation extends Modifier {
  id: string;
  when: Phrase;
  times: number;
  ticked: number;
}

/** What adds up to the rating of a check, or the size of a pool. */
export interface Terms {
  label: Phrase;
  base: Modifier;
  modifiers: Modifier[];
  situations: Situation[];
}

/** A percentile check, ready to roll. */
export interface Check extends Terms {
  /** What is being used, for the marks that let a trait rise. */
  trait?: string;
  /** A gamble still to come: the rating will gain this number less a percentile die. */
  swing?: number;
}

/** A way to change a check after the die has fallen. */
export interface Remedy {
  id: string;
  label: Phrase;
  forGM?: boolean;
}

export interface RolledCheck extends Check {
  kind: "check";
  rating: number;
  die: number;
  degree: Degree;
  secret?: boolean;
  /** Present if the card may offer its situations and these remedies. */
  remedies?: Remedy[];
  /** What was done to it after the die fell. */
  amended?: Phrase[];
  costs?: Change[];
}

export const totalOf = (modifiers: readonly Modifier[]): number => sum(modifiers.map(({ value }) => value));

/** Every term of a check's rating, the base first. */
export const termsOf = ({ base, modifiers, situations }: Terms): Modifier[] => [
  base,
  ...modifiers,
  ...situations
    .filter(({ ticked }) => ticked)
    .map(({ source, value, bands, ticked }) => ({ source, bands, value: value * ticked })),
];

export const ratingOf = (check: Check): number => totalOf(termsOf(check));

const bandsOf = (check: Check): Bands => termsOf(check).reduce<Bands>((all, { bands }) => ({ ...all, ...bands }), {});

/** The exact chance of each degree, in percent. */
export function oddsOf(check: Check): Odds {
  const [rating, bands, { swing }] = [ratingOf(check), bandsOf(check), check];
  const chances = odds(rating, bands);
  if (swing === undefined) return chances;
  const swung = FACES.map((die) => odds(rating + swing - die, bands));
  for (const degree of DEGREES) chances[degree] = sum(swung.map((each) => each[degree])) / FACES.length;
  return chances;
}

export function graded(check: Check, die: number): RolledCheck {
  const rating = ratingOf(check);
  return { ...check, kind: "check", rating, die, degree: grade(rating, die, bandsOf(check)) };
}

export function* rollCheck(check: Check, request: Partial<DiceRequest> = {}): Rolling<RolledCheck> {
  return { ...graded(check, yield* percentileDie({ ...request, check })), secret: request.secret };
}

/** A die that gives each degree that a check can reach, with that degree's chance from 0 to 1. */
export function branchesOf(check: Check): { die: number; chance: number }[] {
  let die = 0;
  return Object.values(oddsOf(check))
    .filter(Boolean)
    .map((percent) => ({ die: (die += percent), chance: percent / 100 }));
}
