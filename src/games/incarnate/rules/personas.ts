import { removeEffect, removeItem, type Remove } from "../../../resolution/changes";
import { perItems, remembered } from "../../../resolution/remembering";
import { activeRules, type ActiveRule } from "../../../resolution/rule-entries";
import { ageing } from "./age";
import { BEHAVIOURS, rulesWith } from "./behaviours";
import { isBonded, ruleSource } from "./features";
import { traitsOf, type Body, type Traits } from "./traits";
import { ofKind, type Feature, type IncarnateItem, type Life, type Person } from "./types";

/** One life as it stands on its own, with no Channel or timed effect: the present one, or a past one. */
export interface Persona extends Body {
  rules: ActiveRule[];
  traits: Traits;
}

export const lifeOfItem = ({ system }: IncarnateItem): string => ("life" in system ? system.life : "");

export const bondOfItem = (item: IncarnateItem): string =>
  item.type === "incarnate-feature" && isBonded(item.system) ? item.system.bond : "";

/** Oldest first. Lives without dates come last. */
export const livesOf = perItems((person: Person): Life[] => {
  const year = ({ system: { born, died } }: Life) => born ?? died ?? 1e6;
  return ofKind(person.items, "life").toSorted((a, b) => year(a) - year(b));
});

export const findLife = (person: Person, id: string): Life | undefined => livesOf(person).find(({ _id }) => _id === id);

const inForce = (item: IncarnateItem): boolean => item.type !== "incarnate-armour" || item.system.worn;

export const rulesOfItems = (items: readonly IncarnateItem[]): ActiveRule[] =>
  items.filter(inForce).flatMap((item) => activeRules(ruleSource(item), BEHAVIOURS));

/** The present life. Whatever names a past life that is gone, or concealed from this viewer, is left out. */
export const presentOf = perItems((person: Person): Persona => {
  const items = person.items.filter(
    (item) =>
      item.type !== "incarnate-life" && !lifeOfItem(item) && (!bondOfItem(item) || findLife(person, bondOfItem(item))),
  );
  const own = rulesOfItems(items);
  const rules = [...own, ...ageing(person.system.age, own)];
  const body = { attributes: person.system.attributes, channel: person.system.channel, items };
  return { ...body, rules, traits: traitsOf(body, rules) };
});

const pastPersonas = perItems(() => new Map<string, Persona>());

function derivePast(person: Person, life: Life): Persona {
  const items = person.items.filter((item) => lifeOfItem(item) === life._id);
  const rules = rulesOfItems([life, ...items]);
  const body = {
    attributes: life.system.attributes,
    channel: wasIncarnate(person, life) ? life.system.channel : undefined,
    items,
  };
  return { ...body, rules, traits: traitsOf(body, rules) };
}

export const pastOf = (person: Person, life: Life): Persona =>
  remembered(pastPersonas(person), life._id, () => derivePast(person, life));

/** The present life for a blank id. */
export function personaOf(person: Person, id: string): Persona {
  const life = findLife(person, id);
  return life ? pastOf(person, life) : presentOf(person);
}

export const rapportOf = (person: Person, { _id }: Life): Feature[] =>
  ofKind(presentOf(person).items, "feature").filter((feature) => bondOfItem(feature) === _id);

export const isFalse = (person: Person, id: string): boolean =>
  rulesWith(presentOf(person).rules, "false-life", id).length > 0;

export const wasIncarnate = (person: Person, { _id }: Life): boolean =>
  rulesWith(presentOf(person).rules, "incarnate-life", _id).length > 0;

export const trueLives = (person: Person): Life[] => livesOf(person).filter(({ _id }) => !isFalse(person, _id));

/** A past life takes its traits, Rapport, Channels and possession with it. */
export function dependentsOf(person: Person, id: string): Remove[] {
  const items = person.items.filter((item) => lifeOfItem(item) === id || bondOfItem(item) === id);
  const effects = person.effects.filter(({ system: { state } }) =>
    [state.channel?.life, state.possession?.life, state.bond].includes(id),
  );
  return [...effects.map(({ _id }) => removeEffect(_id)), ...items.map(({ _id }) => removeItem(_id))];
}
