import { phrase, type Phrase } from "./phrase";

/** Seconds in each unit of game time. A month is thirty days. */
export const SECONDS = {
  year: 31_536_000,
  month: 2_592_000,
  week: 604_800,
  day: 86_400,
  hour: 3600,
  minute: 60,
  second: 1,
} as const;

/** A span of time in its largest unit and the one or two next to it that matter: "1 hour, 5 minutes". */
export function spanOf(seconds: number): Phrase {
  const units: Phrase[] = [];
  let left = Math.max(0, Math.round(seconds));
  for (const [unit, size] of Object.entries(SECONDS)) {
    const count = Math.floor(left / size);
    if (count) units.push(phrase(`INCARNATE.span.${unit}.${count === 1 ? "one" : "many"}`, { count }));
    left -= count * size;
  }
  const [first = phrase("INCARNATE.span.second.many", { count: 0 }), second] = units;
  return second ? phrase("INCARNATE.span.pair", { first, second }) : first;
}
