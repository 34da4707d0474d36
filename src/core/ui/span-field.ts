import { phrase, type Phrase } from "../../resolution/phrase";
import { SECONDS } from "../../resolution/time";
import type { Form } from "./form";

const MOST = 100_000;

interface SpanOptions {
  key?: string;
  /** With a label, 0 is allowed. */
  label?: Phrase;
  /** Seconds in a round. */
  round?: number;
}

/** Asks for a span of game time as a number and a unit, and gives seconds. */
export function askSpan(
  form: Form,
  seconds: number,
  { key = "span", label, round = CONFIG.time.roundTime }: SpanOptions = {},
): number {
  const units = Object.entries({ ...SECONDS, round }).toSorted(([, a], [, b]) => b - a);
  const options = units.map(([unit, value]) => ({ value, label: phrase(`INCARNATE.unit.${unit}`) }));
  const fitting = options.find(({ value }) => (seconds || SECONDS.hour) % value === 0)?.value ?? 1;
  const range = { min: label ? 0 : 1, max: Math.max(MOST, seconds / fitting) };
  const amount = form.number(`${key}-amount`, label ?? phrase("INCARNATE.table.amount"), range, seconds / fitting);
  return amount * form.select(`${key}-unit`, phrase("INCARNATE.table.unit"), options, fitting);
}
