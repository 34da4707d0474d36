import { Refusal } from "../../../resolution/phrase";
import { skillEntry } from "./checks";
import { pointsOf } from "./points";
import { profileOf } from "./profile";
import type { IncarnateTable, Person } from "./types";

const DERIVED: Record<string, (person: Person) => number> = {
  hp: (person) => profileOf(person).hp.value,
  "max-hp": (person) => profileOf(person).hp.max,
  "damage-modifier": (person) => profileOf(person).damageModifier,
  "cp-spent": (person) => pointsOf(person).spent,
  "cp-left": (person) => pointsOf(person).left,
};

const OF_INCARNATES: typeof DERIVED = {
  balance: (person) => profileOf(person).balance,
  fulcrum: (person) => profileOf(person).fulcrum,
};

/** The number that a slug names, as it stands. A Skill that the character lacks is 0. */
export function valueOf(person: Person, slug: string, table: IncarnateTable): number {
  const derived = new Map(Object.entries({ ...DERIVED, ...(person.type === "incarnate" && OF_INCARNATES) })).get(slug);
  const value = derived?.(person) ?? profileOf(person).traits.get(slug)?.rating;
  if (value !== undefined) return value;
  if (skillEntry(person, slug, table)) return 0;
  throw new Refusal("INCARNATE.refusal.unknownTrait", { actor: person.name, slug });
}
