import type { Modifier } from "./check";
import type { Rolling } from "./dice";
import { plainText, sum } from "./numbers";
import { phrase, Refusal } from "./phrase";

const MOST_DICE = 100;
const MOST_FACES = 1000;
const LONGEST = 60;

/** `count` dice of `faces` sides, or the plain number `count`. */
interface Term {
  sign: number;
  count: number;
  faces?: number;
}

function termsOf(typed: string): Term[] {
  const formula = plainText(typed)
    .toLowerCase()
    .replace(/\s*([+d-])\s*/g, "$1");
  if (formula.length > LONGEST || !/^\+?(\d*d\d+|\d+)([+-](\d*d\d+|\d+))*$/.test(formula)) {
    throw new Refusal("INCARNATE.refusal.badFormula", { typed: typed.slice(0, LONGEST) });
  }
  const terms = [...formula.matchAll(/(-?)(?:(\d*)d(\d+)|(\d+))/g)].map(([, minus, dice, faces, flat]) => ({
    sign: minus ? -1 : 1,
    count: Number(flat ?? (dice || 1)),
    faces: faces ? Number(faces) : undefined,
  }));
  const dice = sum(terms.map(({ count, faces }) => (faces === undefined ? 0 : count)));
  const odd = terms.some(({ count, faces = 1 }) => faces < 1 || faces > MOST_FACES || count > MOST_FACES);
  if (dice > MOST_DICE || odd)
    throw new Refusal("INCARNATE.refusal.hugeFormula", { dice: MOST_DICE, faces: MOST_FACES });
  return terms;
}

/** Checks a sum of dice and numbers, such as `3D10 + 3`, and writes it the usual way. */
export const cleanFormula = (typed: string): string =>
  termsOf(typed)
    .map(({ sign, count, faces }) => `${sign < 0 ? "-" : "+"}${count}${faces ? `d${faces}` : ""}`)
    .join("")
    .slice(1);

export function* rollFormula(formula: string): Rolling<{ total: number; dice: number[] }> {
  const dice: number[] = [];
  let total = 0;
  for (const { sign, count, faces } of termsOf(formula)) {
    const rolled = faces && count ? yield { count, faces } : [];
    dice.push(...rolled);
    total += sign * (faces ? sum(rolled) : count);
  }
  return { total, dice };
}

export function* rollDamage(formula: string): Rolling<Modifier> {
  const { total, dice } = yield* rollFormula(formula);
  const source = dice.length
    ? phrase("INCARNATE.damage.dice", { formula, dice: dice.join(" ") })
    : phrase("INCARNATE.damage.amount");
  return { source, value: total };
}
