import type { Character, CharacterData, Entry, EntryData } from "../../../resolution/character";
import type { Range } from "../../../resolution/numbers";
import type { Table } from "../../../resolution/table";

export const ATTRIBUTES = [
  "strength",
  "agility",
  "endurance",
  "perception",
  "intelligence",
  "charisma",
  "will",
] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export type Attributes = Record<Attribute, number>;

export const isAttribute = (slug: string): slug is Attribute => ATTRIBUTES.some((attribute) => attribute === slug);

/** What can be written down as a rating. The narrower range that can be bought only warns. */
export const RATING_RANGE: Range = { min: 0, max: 100 };
/** A rating with its bonuses, as when it resists or supports a check. */
export const MODIFIED_RANGE: Range = { min: -100, max: 300 };

export const CATEGORIES = [
  "abilities",
  "perception",
  "mental",
  "physical",
  "social",
  "supernatural",
  "incarnate",
  "rapport",
] as const;
export const PRICINGS = ["levels", "points", "rating"] as const;
export const SUBJECTS = ["none", "text", "skill"] as const;
export const ROLES = ["destiny", "frailty"] as const;
export const HITS = ["basic", "good", "excellent", "feat"] as const;

export interface PersonData extends CharacterData {
  attributes: Attributes;
  /** Character points to spend. */
  points: number;
  concept: string;
  /** A mortal has none. */
  channel?: number;
}

export interface SkillData extends EntryData {
  limit: Attribute;
  /** Must be taken with a specialisation. */
  specialised: boolean;
  specialisation: string;
  /** The slug of a Skill that covers the same ground, so that either serves. */
  sameAs: string;
  rating: number;
}

export interface Tier {
  level: number;
  label: string;
  cost: number;
}

export interface FeatureOption {
  group: string;
  slug: string;
  label: string;
  cost: number;
}

export interface FeatureData extends EntryData {
  category: (typeof CATEGORIES)[number];
  /** What `level` counts: levels, points that the GM sets, or a rating priced like a Skill. */
  pricing: (typeof PRICINGS)[number];
  /** The price of one level; negative for a Disadvantage. */
  cost: number;
  minLevel: number;
  maxLevel: number;
  tiers: Tier[];
  options: FeatureOption[];
  subject: (typeof SUBJECTS)[number];
  subjectLabel: string;
  allSkillsCost: number;
  repeatable: boolean;
  level: number;
  /** The slugs of the options taken. */
  picks: string[];
  /** The subject: text, a Skill's slug, or `all`. */
  choice: string;
  /** Granted in play, so it costs and gives no points. */
  free: boolean;
}

export interface RitualData extends EntryData {
  cost: number;
  castingTime: string;
}

export interface OrderData extends EntryData {
  nicknames: string;
  symbol: string;
  skills: string[];
  features: string[];
  allies: string[];
  opponents: string[];
}

export interface ConcordanceData extends EntryData {
  role: (typeof ROLES)[number];
}

export interface GearData extends EntryData {
  quantity: number;
}

export interface WeaponData extends GearData {
  skill: string;
  ranged: boolean;
  /** A formula for each degree of hit. A blank one uses the degree below. */
  damage: Record<(typeof HITS)[number], string>;
}

export interface ArmourData extends GearData {
  rating: number;
  worn: boolean;
}

export interface ItemData {
  skill: SkillData;
  feature: FeatureData;
  ritual: RitualData;
  order: OrderData;
  concordance: ConcordanceData;
  template: EntryData;
  weapon: WeaponData;
  armour: ArmourData;
  gear: GearData;
}

export type Kind = keyof ItemData;
export type ItemOf<K extends Kind> = { [Each in K]: Entry<`incarnate-${Each}`, ItemData[Each]> }[K];
export type IncarnateItem = ItemOf<Kind>;
export type Skill = ItemOf<"skill">;
export type Feature = ItemOf<"feature">;
export type Weapon = ItemOf<"weapon">;

export const ofKind = <K extends Kind>(items: readonly IncarnateItem[], kind: K): (IncarnateItem & ItemOf<K>)[] =>
  items.filter((item): item is IncarnateItem & ItemOf<K> => item.type === `incarnate-${kind}`);

/** An Incarnate or a mortal. */
export type Person = Character<PersonData, IncarnateItem>;
export type IncarnateTable = Table<Person, IncarnateItem>;
