import { clamp } from "../../../resolution/numbers";
import { Refusal } from "../../../resolution/phrase";
import { slotsOf } from "./currents";
import { skillEntry } from "./footing";
import { defenceOf } from "./manoeuvres";
import { pointsOf } from "./points";
import { balanceOf, ownNumber, profileOf, selfOf } from "./profile";
import { themaOf } from "./thema";
import type { IncarnateTable, Person } from "./types";

/** Cash to spare each month, from two classes below the usual one to six above. */
const MONTHLY_CASH = [0, 50, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];

export const monthlyCash = (person: Person): number =>
  MONTHLY_CASH[clamp(ownNumber(person, "income", 2), { min: 0, max: 8 })] ?? 0;

const DERIVED: Record<string, (person: Person, table: IncarnateTable) => number> = {
  hp: (person) => profileOf(person).hp.value,
  "max-hp": (person) => profileOf(person).hp.max,
  "damage-modifier": (person) => profileOf(person).damageModifier,
  defence: defenceOf,
  "cp-spent": (person) => pointsOf(person).spent,
  "cp-left": (person) => pointsOf(person).left,
  "monthly-cash": monthlyCash,
  age: (person) => ownNumber(person, "age", person.system.age),
};

const OF_INCARNATES: typeof DERIVED = {
  balance: (person) => balanceOf(person).balance,
  fulcrum: (person) => balanceOf(person).fulcrum,
  thema: themaOf,
  channel: (person) => profileOf(selfOf(person)).traits.get("channel")?.rating ?? 0,
  "channel-slots": slotsOf,
};

/** The number that a slug names, as it stands. A Skill that the character lacks is 0. */
export function valueOf(person: Person, slug: string, table: IncarnateTable): number {
  const derived = new Map(Object.entries({ ...DERIVED, ...(person.type === "incarnate" && OF_INCARNATES) })).get(slug);
  const value = derived?.(person, table) ?? profileOf(person).traits.get(slug)?.rating;
  if (value !== undefined) return value;
  if (skillEntry(person, slug, table)) return 0;
  throw new Refusal("INCARNATE.refusal.unknownTrait", { actor: person.name, slug });
}
