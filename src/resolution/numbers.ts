import { Refusal, type Phrase } from "./phrase";

export interface Range {
  min: number;
  max: number;
}

export const MODIFIER_RANGE: Range = { min: -200, max: 200 };

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

export const clamp = (number: number, { min, max }: Range): number => Math.min(Math.max(number, min), max);

export const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);

/** Evens out what keyboards and pasted text vary: full-width digits, dashes for minus, invisible marks. */
export const plainText = (typed: string): string =>
  typed
    .normalize("NFKC")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\p{Cf}/gu, "")
    .trim();

/** Reads a whole number as people type it (`+5`, `−5`, `10 %`), or refuses with the reason. */
export function wholeNumber(given: unknown, label: Phrase, { min, max }: Range): number {
  const typed = plainText(typeof given === "string" ? given : typeof given === "number" ? `${given}` : "");
  if (!typed) throw new Refusal("INCARNATE.refusal.emptyNumber", { label, min, max });
  const [, sign, digits] = /^([+-]?)\s*(\d+)\s*%?$/.exec(typed) ?? [];
  if (!digits) throw new Refusal("INCARNATE.refusal.notANumber", { label, typed: typed.slice(0, 40) });
  const number = sign === "-" ? 0 - Number(digits) : Number(digits);
  if (number < min || number > max) throw new Refusal("INCARNATE.refusal.outOfRange", { label, number, min, max });
  return number;
}

const YEARS: Range = { min: -35_000, max: 9999 };

/** Reads `1850`, `AD 800`, `44 BC` or `-44`. Nothing typed is no year. */
export function yearIn(given: string, label: Phrase): number | null {
  const typed = plainText(given).replace(/[.,]/g, "");
  const before = /\d\s*bce?$/i.test(typed);
  const year = typed
    ? wholeNumber(
        typed.replace(/^(c|ad)\s*|\s*(bce?|ad|ce)$/gi, ""),
        label,
        before ? { min: 1, max: -YEARS.min } : YEARS,
      )
    : null;
  return before && year ? -year : year;
}
