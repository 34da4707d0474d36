import { clamp } from "../../../resolution/numbers";
import { Refusal } from "../../../resolution/phrase";
import { countersOf } from "../../../resolution/receipts";
import { perSnapshot } from "../../../resolution/remembering";
import { activeRules, type ActiveRule } from "../../../resolution/rule-entries";
import { BEHAVIOURS, ruleWith } from "./behaviours";
import { carriedBy, mergedFeatures } from "./carried";
import { injuryAt, type Injury } from "./injury";
import { findLife, pastOf, presentOf, rulesOfItems, type Persona } from "./personas";
import { bodyModifier } from "./tables";
import { adjusted, ratingIn, tagsOf, traitsOf, type Traits } from "./traits";
import {
  ofKind,
  type Feature,
  type IncarnateTable,
  type ItemOf,
  type Life,
  type Person,
  type TimedEffect,
} from "./types";

const BASE_HP = 20;
const FULCRUM = 50;

/** A character as they act at this moment, with their Channels, timed effects and any possession. */
export interface Profile {
  rules: ActiveRule[];
  traits: Traits;
  features: Feature[];
  /** The past life that has taken over. */
  possessor: Life | undefined;
  wounds: number;
  hp: { value: number; max: number };
  injury: Injury | undefined;
  damageModifier: number;
  /** The best armour worn. */
  armour: ItemOf<"armour"> | undefined;
}

export const possessionOf = (person: Person): TimedEffect | undefined =>
  person.effects.find(({ system: { state } }) => state.possession && findLife(person, state.possession.life));

export const channelsOf = (person: Person): TimedEffect[] =>
  person.effects.filter(({ system }) => system.state.channel);

const rulesOfEffect = ({ _id, name, system: { rules, state } }: TimedEffect): ActiveRule[] =>
  activeRules({ id: _id, name, rules, bond: state.bond }, BEHAVIOURS);

/** A persona under some timed effects. A channelled rating replaces one's own, with all that is lasting about it. */
function underEffects(person: Person, persona: Persona, effects: TimedEffect[]) {
  const own = ofKind(persona.items, "feature");
  if (!effects.length) return { features: own, rules: persona.rules, traits: persona.traits };

  const channelled = effects.flatMap((effect) => {
    const { channel } = effect.system.state;
    return channel ? [{ ...carriedBy(person, channel), slug: channel.slug, effect }] : [];
  });
  const lingering = effects.flatMap(({ system }) => system.state.lingering?.features ?? []);
  const features = mergedFeatures(own, [...channelled.flatMap((each) => each.features), ...lingering]);
  const displaced = new Set(own.filter((feature) => !features.includes(feature)).map(({ _id }) => _id));
  const gained = features.filter((feature) => !own.includes(feature));
  const timed = effects.flatMap(rulesOfEffect);
  const rules = [...persona.rules.filter(({ source }) => !displaced.has(source.id)), ...rulesOfItems(gained), ...timed];

  const traits = traitsOf({ ...persona, items: [...persona.items, ...gained] }, rules);
  for (const { trait, slug, effect } of channelled) {
    if (!trait) continue;
    const kind = trait.skill ? "skill" : (traits.get(slug)?.kind ?? "talent");
    const bought = { slug, kind, name: trait.name, skill: trait.skill, bought: trait.rating };
    traits.set(slug, { ...bought, ...adjusted(trait.rating, tagsOf(bought), timed), channelled: effect });
  }
  return { features, rules, traits };
}

export const profileOf = perSnapshot((person: Person): Profile => {
  const possessor = findLife(person, possessionOf(person)?.system.state.possession?.life ?? "");
  // A past life in control has none of the Incarnate's traits, channelled or not. The body and its wounds are shared.
  const felt = person.effects.filter(({ system: { state } }) => !possessor || !(state.channel ?? state.lingering));
  const { features, rules, traits } = underEffects(
    person,
    possessor ? pastOf(person, possessor) : presentOf(person),
    felt,
  );
  const derived = (slug: string, base: number) => adjusted(base, [slug], rules).rating;

  const { wounds = 0 } = countersOf(person.system);
  const max = Math.max(1, derived("max-hp", BASE_HP + bodyModifier(ratingIn(traits, "endurance"))));
  const hp = { value: clamp(max - wounds, { min: 0, max }), max };
  const worn = ofKind(person.items, "armour").filter(({ system }) => system.worn);
  return {
    rules,
    traits,
    features,
    possessor,
    wounds,
    hp,
    injury: injuryAt(hp),
    damageModifier: derived("damage-modifier", bodyModifier(ratingIn(traits, "strength"))),
    armour: worn.toSorted((a, b) => b.system.rating - a.system.rating)[0],
  };
});

/** The Incarnate underneath any possession, whose Thema, Balance and Will are still their own. */
export const selfOf = perSnapshot((person: Person): Person =>
  possessionOf(person)
    ? { ...person, effects: person.effects.filter(({ system }) => !system.state.possession) }
    : person,
);

export const ownRules = (person: Person): ActiveRule[] => profileOf(selfOf(person)).rules;

export const ownNumber = (person: Person, slug: string, base: number): number =>
  adjusted(base, [slug], ownRules(person)).rating;

export function balanceOf(person: Person): { balance: number; fulcrum: number; locked: boolean } {
  const fulcrum = clamp(ownNumber(person, "fulcrum", FULCRUM), { min: 1, max: 99 });
  const lock = ruleWith(ownRules(person), "locked-balance");
  return { fulcrum, balance: lock?.value ?? countersOf(person.system).balance ?? fulcrum, locked: !!lock };
}

export const isPerson = ({ type }: { type: string }): boolean => type === "incarnate" || type === "mortal";

/** Another character, who must be of this game. */
export function personAt(table: IncarnateTable, uuid: string): Person {
  const person = table.character(uuid);
  if (!isPerson(person)) throw new Refusal("INCARNATE.refusal.otherGame", { name: person.name });
  return person;
}

export function checkIncarnate({ type, name }: Person): void {
  if (type !== "incarnate") throw new Refusal("INCARNATE.refusal.notIncarnate", { name });
}
