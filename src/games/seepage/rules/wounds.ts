import { removeEffect } from "../../../resolution/changes";
import { totalOf, type Modifier } from "../../../resolution/check";
import { countTally } from "../../../resolution/counters";
import type { Rolling } from "../../../resolution/dice";
import { rollDamage, rollFormula } from "../../../resolution/formula";
import { phrase, Refusal } from "../../../resolution/phrase";
import type { Heading } from "../../../resolution/play";
import type { Condition, HarmAction } from "../../../resolution/rulebook";
import { attempt, rollFlat, type Attempt } from "./checks";
import { ICONS } from "./icons";
import { profileOf } from "./profile";
import { effect, isArea, itemAt, traitName, type Play, type Subject } from "./types";

const UNCONSCIOUS_AT = 5;
const FOR_EACH_QUALITY = 3;
export const QUALITIES = ["big", "heavy", "sharp"] as const;

export function operativeAt(play: Play, uuid: string): Subject {
  const who = play.at(uuid);
  if (isArea(who)) throw new Refusal("INCARNATE.refusal.unknownAction", { actor: who.name });
  return who;
}

export function heal(play: Play, who: Subject, terms: Modifier[]): void {
  const total = Math.max(0, totalOf(terms));
  play.parts.push({ kind: "sum", label: phrase("INCARNATE.harm.healing"), terms, total });
  if (total) play.change(who, countTally(play.current(who), "wounds", -total));
}

/** Deals damage, to someone if anyone is named. An attack uses up their blessing of protection, or their curse. */
export function* hurt(play: Play, who: Subject | undefined, given: Modifier[], attacked = true): Rolling<void> {
  const terms = [...given];
  for (const { behaviour, source } of who && attacked ? profileOf(play.current(who)).rules : []) {
    if (behaviour !== "protected" && behaviour !== "vulnerable") continue;
    const { total } = yield* rollFormula("1d10");
    terms.push({ source: source.name, value: behaviour === "protected" ? -total : total });
    if (who?.effects.some(({ _id, system }) => _id === source.id && system.ends === "use"))
      play.change(who, removeEffect(source.id));
  }
  const total = Math.max(0, totalOf(terms));
  play.parts.push({ kind: "sum", label: phrase("INCARNATE.damage.label"), terms, total });
  if (who && total) play.change(who, countTally(play.current(who), "wounds", total, profileOf(who).hp.max));
}

export function* suffer(play: Play, { harm, formula }: HarmAction): Rolling<Heading> {
  const who = play.self;
  const terms = [yield* rollDamage(formula)];
  if (harm === "healing") heal(play, who, terms);
  else yield* hurt(play, who, terms, harm === "attack");
  return { title: phrase(`INCARNATE.harm.${harm}`), img: ICONS.wounded };
}

export interface AttackAction extends Attempt {
  kind: "attack";
  /** Without a weapon or a bolt, it is bare hands. */
  item?: string;
  /** A manifestation's attack, at a chance of its own. One with no `mostDamage` leaves the harm to the GM. */
  bolt?: { name: string; chance: number; mostDamage?: number };
}

/** Gunfire deals the roll, up to the weapon's most. Anything else deals the sum of the two dice, on which 0 is ten. */
export function* attack(play: Play, action: AttackAction): Rolling<Heading> {
  const { bolt } = action;
  const weapon = action.item ? itemAt(play.self, "weapon", action.item) : undefined;
  const target = action.target ? operativeAt(play, action.target) : undefined;
  const { die, failed } = yield* bolt
    ? rollFlat(play, bolt.name, bolt.chance, action)
    : attempt(play, weapon?.system.skill ?? "struggle", action);
  const most = bolt?.mostDamage ?? (weapon?.system.firearm ? weapon.system.mostDamage : undefined);
  const terms =
    most === undefined
      ? [
          { source: traitName("dice"), value: (Math.floor(die / 10) || 10) + (die % 10 || 10) },
          ...QUALITIES.filter((quality) => weapon?.system[quality]).map((quality) => ({
            source: traitName(quality),
            value: FOR_EACH_QUALITY,
          })),
        ]
      : [
          { source: traitName("roll"), value: die },
          ...(most && die > most ? [{ source: traitName("mostDamage"), value: most - die }] : []),
        ];
  if (!failed && (!bolt || most !== undefined)) yield* hurt(play, target, terms);
  return {
    title: bolt?.name ?? weapon?.name ?? traitName("hands"),
    subtitle: target?.name,
    img: weapon?.img ?? (bolt ? ICONS.manifestation : ICONS.hands),
  };
}

export function conditionOf(who: Subject): Condition {
  if (isArea(who)) return { outgrown: [] };
  const { wounds, hp } = profileOf(who);
  const status = hp.value > UNCONSCIOUS_AT ? "injured" : hp.value ? "unconscious" : "dead";
  return {
    effect: wounds ? effect(phrase(`INCARNATE.status.${status}`), ICONS.wounded, {}, [status]) : undefined,
    outgrown: [],
  };
}
