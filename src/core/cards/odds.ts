import { oddsOf, ratingOf, termsOf, type Check, type Modifier } from "../../resolution/check";
import { signed } from "../../resolution/numbers";
import { chanceOf, DEGREES } from "../../resolution/percentile";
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

/** The sum of a check and its six bands, for a card, a tooltip or a dialog. */
export function checkView(check: Check) {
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
