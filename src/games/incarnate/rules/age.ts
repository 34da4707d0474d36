import { phrase } from "../../../resolution/phrase";
import { activeRules, rule, type ActiveRule } from "../../../resolution/rule-entries";
import { BEHAVIOURS } from "./behaviours";
import { adjusted } from "./traits";

/** The first year of each band of old age. */
const BANDS = [41, 56, 71, 81, 91];

export const ageBandAt = (years: number): number => BANDS.filter((first) => years >= first).length;

export const ageBandTaken = (rules: readonly ActiveRule[]): number => adjusted(0, ["age-band"], rules).rating;

/** Years that an Epiphany or a Surge takes off or adds move the penalties of age with them, and no points. */
export function ageing(stated: number, rules: readonly ActiveRule[]): ActiveRule[] {
  const years = Math.max(stated, BANDS[ageBandTaken(rules) - 1] ?? 0);
  const bands = ageBandAt(adjusted(years, ["age"], rules).rating) - ageBandAt(years);
  const entry = rule({
    kind: "rating",
    targets: ["strength", "agility", "endurance"],
    value: -5 * bands,
    behaviour: "lasting",
  });
  return bands ? activeRules({ id: "ageing", name: phrase("INCARNATE.target.age"), rules: { entry } }, BEHAVIOURS) : [];
}
