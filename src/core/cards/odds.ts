import { ratingOf, termsOf, type Check } from "../../resolution/check";
import { chanceOf, DEGREES, odds } from "../../resolution/percentile";

/** A percentile die as it reads on the table. */
export const faceOf = (die: number): string => `${die % 100}`.padStart(2, "0");

/** The sum of a check and its six bands, for a card, a tooltip or a dialog. */
export function checkView(check: Check) {
  const rating = ratingOf(check);
  const chances = odds(rating, check.bands);
  let last = 0;
  const bands = DEGREES.map((degree) => {
    const [first, chance] = [last + 1, chances[degree]];
    last += chance;
    const range = chance > 1 ? `${faceOf(first)}–${faceOf(last)}` : faceOf(last);
    return { degree, chance, range: chance ? range : "–" };
  });
  return { label: check.label, rating, terms: termsOf(check), bands, success: chanceOf(chances) };
}
