import { changesTo, type Change, type Count } from "../../../resolution/changes";
import { totalOf, type Modifier } from "../../../resolution/check";
import type { Rolling } from "../../../resolution/dice";
import { rollDamage } from "../../../resolution/formula";
import { note, type Offer, type Outcome, type Part, type Sum } from "../../../resolution/outcome";
import { reaches, type Degree } from "../../../resolution/percentile";
import { phrase } from "../../../resolution/phrase";
import type { Harm, HarmAction } from "../../../resolution/rulebook";
import { attempt, type CheckChoices } from "./checks";
import { ICONS } from "./icons";
import { profileOf } from "./profile";
import { adjusted } from "./traits";
import type { IncarnateTable, Person } from "./types";

/** The percentage of a hazard's damage that each degree of the Endurance check takes off. */
const HAZARD_RELIEF: Record<Degree, number> = { feat: 90, excellent: 50, good: 25, basic: 10, fail: 0, botch: 0 };

/** Adds wounds, or heals them. Hit points stop at 0, so healing counts from there. */
export function countWounds(person: Person, by: number): Count {
  const { wounds, hp } = profileOf(person);
  const beyondZero = by < 0 ? Math.max(0, wounds - hp.max) : 0;
  return { kind: "count", counter: "wounds", by: by - beyondZero, from: wounds, min: 0, max: hp.max };
}

/** Works damage out in full for one victim. Armour counts only against an attack. */
export function wound(victim: Person, damage: Modifier[], harm: Harm): { sum: Sum; changes: Change[] } {
  const { armour, rules } = profileOf(victim);
  const terms = [...damage];
  if (harm === "attack" && armour) terms.push({ source: armour.name, value: -armour.system.rating });
  // Skin comes last, and only where something got through. It leaves at least 1.
  const skin = harm === "attack" && totalOf(terms) > 0 ? adjusted(0, ["damage-taken"], rules).adjustments : [];
  terms.push(...skin);
  const total = Math.max(skin.length ? 1 : 0, totalOf(terms));
  return {
    sum: { kind: "sum", label: phrase("INCARNATE.damage.label"), terms, total },
    changes: total ? [countWounds(victim, total)] : [],
  };
}

export function offerDamage(formula: string, harm: Harm): Offer {
  const action: HarmAction = { kind: "harm", formula, harm };
  return { kind: "offer", choices: [{ label: phrase("INCARNATE.damage.take"), action }] };
}

/** Any success takes off at least 1, and at least 1 is always left. */
export const hazardRelief = (damage: number, degree: Degree): number =>
  reaches(degree)
    ? Math.max(0, Math.min(Math.max(1, Math.floor((damage * HAZARD_RELIEF[degree]) / 100)), damage - 1))
    : 0;

/** Falls, fire and shocks: an Endurance check lessens them, and armour does not. */
export function* sufferHazard(victim: Person, formula: string, choices: CheckChoices, table: IncarnateTable) {
  const { check, parts, changes } = yield* attempt(victim, "endurance", choices, table, { tags: ["hazard"] });
  const damage = yield* rollDamage(formula);
  const relief = hazardRelief(damage.value, check.degree);
  const wounded = wound(victim, [damage, ...(relief ? [{ source: check.label, value: -relief }] : [])], "hazard");
  parts.push(wounded.sum);
  if (check.degree === "botch") {
    const worse = offerDamage(`${Math.floor(damage.value / 2)}`, "direct");
    const half = worse.choices.map((choice) => ({ ...choice, label: phrase("INCARNATE.damage.addHalf") }));
    parts.push(note(phrase("INCARNATE.damage.hazardBotch"), "bad"), {
      ...worse,
      choices: half,
      actor: victim.uuid,
      secret: true,
    });
  }
  return { parts, changes: [...changes, ...wounded.changes] };
}

function* harmed(
  victim: Person,
  action: HarmAction & CheckChoices,
  table: IncarnateTable,
): Rolling<{ parts: Part[]; changes: Change[] }> {
  if (action.harm === "hazard") return yield* sufferHazard(victim, action.formula, action, table);
  const amount = yield* rollDamage(action.formula);
  if (action.harm !== "healing") {
    const { sum, changes } = wound(victim, [amount], action.harm);
    return { parts: [sum], changes };
  }
  const total = Math.max(0, amount.value);
  const sum: Sum = { kind: "sum", label: phrase("INCARNATE.harm.healing"), terms: [amount], total };
  return { parts: [sum], changes: total ? [countWounds(victim, -total)] : [] };
}

export function* suffer(victim: Person, action: HarmAction, table: IncarnateTable): Rolling<Outcome> {
  const { parts, changes } = yield* harmed(victim, action, table);
  const img = action.harm === "healing" ? ICONS.healing : ICONS.damage;
  return { title: phrase(`INCARNATE.harm.${action.harm}`), img, parts, changes: changesTo(victim, changes) };
}
