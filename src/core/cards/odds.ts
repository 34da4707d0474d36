import { chartOdds, isCharted, type Charted } from "../../resolution/chart";
import { oddsOf, ratingOf, termsOf, type Check, type Modifier } from "../../resolution/check";
import { difficultyOdds, isDifficult } from "../../resolution/difficulty";
import { signed, sum } from "../../resolution/numbers";
import { DEGREES, reaches } from "../../resolution/percentile";
import {
  EXCEPTIONAL,
  isPool,
  NEVER_AGAIN,
  poolChance,
  poolOdds,
  sizeOf,
  succeeds,
  type Pool,
  type RolledPool,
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

/** How many dice a pool has, and what they must show. */
function sizeLabel(pool: Pool): Phrase {
  const [size, { again }] = [sizeOf(pool), pool];
  const dice = phrase(`INCARNATE.pool.${size === 1 ? "die" : size || isDifficult(pool) ? "dice" : "chance"}`, { size });
  if (isDifficult(pool)) return phrase("INCARNATE.check.atDifficulty", { label: dice, difficulty: pool.difficulty });
  return size && again < NEVER_AGAIN - 1 ? phrase("INCARNATE.pool.again", { dice, again }) : dice;
}

/** A pool's dice, then whatever else bears on its successes. */
function poolTerms(pool: Pool) {
  if (!isDifficult(pool)) return termsView(termsOf(pool));
  const { hurdles, bought, opposed, most } = pool;
  const line = (source: Phrase, key: string, value: number | string) => ({ source, shown: phrase(key, { value }) });
  return [
    ...termsView(termsOf(pool)),
    ...hurdles.slice(1).map(({ source, value }) => line(source, "INCARNATE.pool.hurdle", signed(value))),
    ...Object.entries({ bought, opposed, most })
      .filter(([, value]) => value)
      .map(([name, value]) => ({ source: phrase(`INCARNATE.pool.${name}`), shown: `${value}` })),
  ];
}

function chancesOf(pool: Pool) {
  const size = sizeOf(pool);
  if (!isDifficult(pool))
    return { degrees: poolOdds(pool), atLeast: (count: number) => poolChance(size, count, pool.again, pool.rerolls) };
  const { atLeast, botch } = difficultyOdds(size, pool);
  return { degrees: { success: atLeast(1), failure: 1 - atLeast(1) - botch, botch }, atLeast };
}

const CERTAIN = 1 - 1e-12;

function poolView(pool: Pool) {
  const { degrees, atLeast } = chancesOf(pool);
  // What can still go wrong is never shown as certain.
  const percent = (chance: number) => Math.min(Math.round(chance * 1000), chance < CERTAIN ? 999 : 1000) / 10;
  const bands = Object.entries(degrees).map(([degree, chance]) => ({ degree, chance: percent(chance) }));
  return {
    label: sizeLabel(pool),
    terms: poolTerms(pool),
    bands,
    atLeast: Array.from({ length: EXCEPTIONAL }, (_, index) => ({
      count: index + 1,
      chance: percent(atLeast(index + 1)),
    })),
    worst: bands.at(-1),
    success: percent(atLeast(1)),
  };
}

export function rolledPoolView(pool: RolledPool) {
  const { size, again } = pool;
  const dice = pool.dice.map((face, place) => ({
    face,
    hit: isDifficult(pool) ? face >= pool.difficulty : succeeds(face, size),
    cancels: isDifficult(pool) && face === 1,
    added: place >= (size || 1),
  }));
  return {
    ...pool,
    dice,
    size: sizeLabel(pool),
    graded: isDifficult(pool) || again < NEVER_AGAIN,
    terms: poolTerms(pool),
  };
}

/** Each degree with its faces, unless a gamble or a swap of digits is still to move them. */
function percentileView(
  check: Check,
  rating: number,
  degrees: Omit<ReturnType<typeof chartOdds>[number], "upTo">[],
  fixed: boolean,
) {
  let last = 0;
  const bands = degrees.map(({ degree, chance }) => {
    const first = last + 1;
    last += chance;
    const range = chance > 1 ? `${faceOf(first)}–${faceOf(last)}` : faceOf(last);
    return { degree, chance: rounded(chance), range: chance && fixed ? range : "–" };
  });
  const success = rounded(sum(degrees.map(({ fails, chance }) => (fails ? 0 : chance))));
  return { label: check.label, rating, terms: termsView(termsOf(check)), bands, success };
}

/** The sum of a check or pool and its odds, for a card, a tooltip or a dialog. */
export function checkView(check: Check | Charted | Pool) {
  if (isPool(check)) return poolView(check);
  if (isCharted(check)) return percentileView(check, check.rating, chartOdds(check), !check.swaps);
  const chances = oddsOf(check);
  const degrees = DEGREES.map((degree) => ({ degree, chance: chances[degree], fails: !reaches(degree) }));
  return percentileView(check, ratingOf(check), degrees, check.swing === undefined);
}
