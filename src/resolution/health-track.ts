/** From mildest to worst. */
export const SEVERITIES = ["bashing", "lethal", "aggravated"] as const;
export type Severity = (typeof SEVERITIES)[number];

/** Points of each kind of damage. */
export type Wounds = Record<Severity, number>;

export const mildest = (wounds: Wounds): Severity | undefined => SEVERITIES.find((severity) => wounds[severity] > 0);

/** Fits wounds into a track. Each point pushed off its end worsens the mildest one that is left. */
export function fitted(taken: Wounds, boxes: number): Wounds {
  const wounds = { ...taken };
  const excess = wounds.bashing + wounds.lethal + wounds.aggravated - boxes;
  for (let point = 0; point < excess; point++) wounds[mildest(wounds) ?? "aggravated"]--;
  for (let point = 0; point < excess; point++) {
    const worsened = mildest(wounds);
    if (!worsened || worsened === "aggravated") continue;
    wounds[worsened]--;
    wounds[worsened === "bashing" ? "lethal" : "aggravated"]++;
  }
  return wounds;
}

/** What is in each box, the worst wounds first. */
export function boxesOf(wounds: Wounds, boxes: number): (Severity | undefined)[] {
  const marked = SEVERITIES.toReversed().flatMap((severity) => Array<Severity>(wounds[severity]).fill(severity));
  return Array.from({ length: boxes }, (_, place) => marked[place]);
}
