/** From best to worst, which is also from the lowest die to the highest. */
export const DEGREES = ["feat", "excellent", "good", "basic", "fail", "botch"] as const;
export type Degree = (typeof DEGREES)[number];

/** The chance of each degree, in percent. */
export type Odds = Record<Degree, number>;

/** Ways in which Features and effects bend the chart. */
export interface Bands {
  doubleFeat?: boolean;
  doubleBotch?: boolean;
  /** The result, whatever the die. */
  forced?: Degree;
  /** One degree worse than the die says. */
  downgraded?: boolean;
}

export const FACES = Array.from({ length: 100 }, (_, index) => index + 1);

function charted(rating: number, die: number, { doubleFeat, doubleBotch }: Bands): Degree {
  const tenth = Math.max(0, Math.floor(rating / 10));
  const botches = Math.max(0, 10 - tenth);
  if (doubleBotch && die > 100 - Math.max(2, 2 * botches)) return "botch";
  if (die === 100) return botches ? "botch" : "fail";
  if (die <= (doubleFeat && tenth ? Math.floor(rating / 5) : tenth)) return "feat";
  // The printed chart rounds this band to the nearest, except in its row for 5.
  if (die <= Math.floor((3 * rating + (tenth ? 5 : 0)) / 10)) return "excellent";
  if (die <= Math.floor((6 * rating) / 10)) return "good";
  if (die <= Math.max(rating, 1)) return "basic";
  return die > 100 - botches ? "botch" : "fail";
}

/** The degree that a percentile die (1 to 100, where 100 is "00") reaches against a modified rating. */
export function grade(rating: number, die: number, bands: Bands = {}): Degree {
  if (!Number.isInteger(rating)) throw new RangeError(`The rating must be a whole number, not ${rating}.`);
  if (!Number.isInteger(die) || die < 1 || die > 100) throw new RangeError(`The die must be 1 to 100, not ${die}.`);
  const degree = charted(rating, die, bands);
  return bands.forced ?? (bands.downgraded ? (DEGREES[DEGREES.indexOf(degree) + 1] ?? "botch") : degree);
}

/** The exact chance of each degree, in whole percent. */
export function odds(rating: number, bands: Bands = {}): Odds {
  const chances = { feat: 0, excellent: 0, good: 0, basic: 0, fail: 0, botch: 0 };
  for (const die of FACES) chances[grade(rating, die, bands)]++;
  return chances;
}

export const reaches = (degree: Degree, needed: Degree = "basic"): boolean =>
  DEGREES.indexOf(degree) <= DEGREES.indexOf(needed);

export const chanceOf = (chances: Odds, needed: Degree = "basic"): number =>
  DEGREES.reduce((total, degree) => total + (reaches(degree, needed) ? chances[degree] : 0), 0);
