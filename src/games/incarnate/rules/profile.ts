import { clamp } from "../../../resolution/numbers";
import { countersOf } from "../../../resolution/receipts";
import { activeRules, type ActiveRule } from "../../../resolution/rule-entries";
import { ruleSource } from "./features";
import { injuryAt, type Injury } from "./injury";
import { bodyModifier } from "./tables";
import { adjusted, ratingIn, traitsOf, type Traits } from "./traits";
import { ofKind, type IncarnateItem, type ItemOf, type Person } from "./types";

const BASE_HP = 20;
const FULCRUM = 50;

/** Everything that follows from what a character has stored. */
export interface Profile {
  rules: ActiveRule[];
  traits: Traits;
  wounds: number;
  hp: { value: number; max: number };
  injury: Injury | undefined;
  damageModifier: number;
  /** The best armour worn. */
  armour: ItemOf<"armour"> | undefined;
  fulcrum: number;
  balance: number;
}

const inForce = (item: IncarnateItem): boolean => item.type !== "incarnate-armour" || item.system.worn;

function derive(person: Person): Profile {
  const items = person.items.filter(inForce);
  const rules = [
    ...items.map(ruleSource),
    ...person.effects.map(({ _id, name, system }) => ({ id: _id, name, rules: system.rules })),
  ].flatMap(activeRules);
  const traits = traitsOf({ ...person.system, items }, rules);
  const derived = (slug: string, base: number) => adjusted(base, [slug], rules).rating;

  const fulcrum = derived("fulcrum", FULCRUM);
  const { wounds = 0, balance = fulcrum } = countersOf(person.system);
  const max = Math.max(1, derived("max-hp", BASE_HP + bodyModifier(ratingIn(traits, "endurance"))));
  const hp = { value: clamp(max - wounds, { min: 0, max }), max };
  return {
    rules,
    traits,
    wounds,
    hp,
    injury: injuryAt(hp),
    damageModifier: derived("damage-modifier", bodyModifier(ratingIn(traits, "strength"))),
    armour: ofKind(items, "armour").toSorted((a, b) => b.system.rating - a.system.rating)[0],
    fulcrum,
    balance,
  };
}

const profiles = new WeakMap<Person, Profile>();

/** Worked out once for each snapshot. */
export function profileOf(person: Person): Profile {
  const profile = profiles.get(person) ?? derive(person);
  profiles.set(person, profile);
  return profile;
}
