import { phrase } from "../../resolution/phrase";
import { SECONDS } from "../../resolution/time";
import type { Form } from "./form";

const LONGEST = { min: 1, max: 100_000_000 };

/** Asks for a span of game time as a number and a unit. Gives seconds. */
export function askSpan(form: Form, seconds: number): number {
  const units = Object.entries({ ...SECONDS, round: CONFIG.time.roundTime }).toSorted(([, a], [, b]) => b - a);
  const options = units.map(([unit, value]) => ({ value, label: phrase(`INCARNATE.unit.${unit}`) }));
  const fitting = options.find(({ value }) => seconds % value === 0)?.value ?? 1;
  const amount = form.number("amount", phrase("INCARNATE.table.amount"), LONGEST, seconds / fitting);
  return amount * form.select("unit", phrase("INCARNATE.table.unit"), options, fitting);
}
