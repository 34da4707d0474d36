import { oddsOf, ratingOf, termsOf, type Check, type Modifier } from "../../resolution/check";
import { signed } from "../../resolution/numbers";
import { chanceOf, DEGREES } from "../../resolution/percentile";
import {
  EXCEPTIONAL,
  isPool,
  NEVER_AGAIN,
  POOL_DEGREES,
  poolChance,
  poolOdds,
  sizeOf,
  type Pool,
} from "../../resolution/pool";
import { phrase, type Phrase } from "../../resolution/phrase";

/** A percentile die as it reads on the table. */
export const faceOf = (die: number): string => `${die % 100}`.padStart(2, "0");

const rounded = (percent: number): number => Math.round(percent * 100) / 100;

/** What a modifier does, in a word or a signed number. */
export function effectOf({ value, bands }: Modifier): Phrase {
  if (bands?.forced) return phrase(`INCARNATE.degree.${bands.forced}`);
  const bend = (["doubleFeat", "doubleBotch", "downgraded"] as const).find((each) => bands?.[each]);
  return bend ? phrase(`INCARNATE.bands.${bend}`) : signed(value);
}

/** The lines of a sum, for the `terms` partial. */
export const termsView = (terms: Modifier[]) =>
  terms.map((term, index) => ({ source: term.source, shown: index ? effectOf(term) : `${term.value}` }));

/** How many dice a pool has, and which faces add one. */
export function sizeLabel(pool: Pool): Phrase {
  const [size, { again }] = [sizeOf(pool), pool];
  const dice = phrase(`INCARNATE.pool.${size ? (size > 1 ? "dice" : "die") : "chance"}`, { size });
  return size && again < NEVER_AGAIN - 1 ? phrase("INCARNATE.pool.again", { dice, again }) : dice;
}

function poolView(pool: Pool) {
  const chances = poolOdds(pool);
  const percent = (chance: number) => Math.round(chance * 1000) / 10;
  const atLeast = Array.from({ length: EXCEPTIONAL }, (_, index) => ({
    count: index + 1,
    chance: percent(poolChance(sizeOf(pool), index + 1, pool.again, pool.rerolls)),
  }));
  return {
    label: sizeLabel(pool),
    terms: termsView(termsOf(pool)),
    bands: POOL_DEGREES.map((degree) => ({ degree, chance: percent(chances[degree]) })),
    atLeast,
    dramatic: percent(chances.dramatic),
    success: atLeast[0]?.chance,
  };
}

/** The sum of a check or pool and its odds, for a card, a tooltip or a dialog. */
export const checkView = (check: Check | Pool) => (isPool(check) ? poolView(check) : percentileView(check));

function percentileView(check: Check) {
  const chances = oddsOf(check);
  let last = 0;
  const bands = DEGREES.map((degree) => {
    const [first, chance] = [last + 1, chances[degree]];
    last += chance;
    const range = chance > 1 ? `${faceOf(first)}–${faceOf(last)}` : faceOf(last);
    // Before a gamble, no band has its faces yet.
    return { degree, chance: rounded(chance), range: chance && check.swing === undefined ? range : "–" };
  });
  return {
    label: check.label,
    rating: ratingOf(check),
    terms: termsView(termsOf(check)),
    bands,
    success: rounded(chanceOf(chances)),
  };
}
