export interface Injury {
  status: "dying" | "critical" | "maimed" | "injured";
  penalty: number;
  /** The check that it calls for, and how many seconds apart. */
  ordeal?: { slug: "will" | "endurance"; every: number };
}

export const ROUND_SECONDS = 10;

/** Only the worst band counts, and the fractions are not rounded. */
export function injuryAt({ value, max }: { value: number; max: number }): Injury | undefined {
  if (value === 0) return { status: "dying", penalty: -30, ordeal: { slug: "endurance", every: 300 } };
  if (value * 10 < max) return { status: "critical", penalty: -30, ordeal: { slug: "will", every: ROUND_SECONDS } };
  if (value * 4 <= max) return { status: "maimed", penalty: -20 };
  if (value * 2 <= max) return { status: "injured", penalty: -10 };
  return undefined;
}
