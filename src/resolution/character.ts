import type { Ledger } from "./ledger";
import type { Books } from "./receipts";
import { perItems } from "./remembering";
import type { Rules } from "./rule-entries";
import { slugify } from "./slug";

/** What every Item stores. */
export interface EntryData {
  slug: string;
  description: string;
  rules: Rules;
  /** Shown to the GM alone. */
  concealed: boolean;
}

/** An Item as the rules see it: a compendium entry, or a character's copy of one. */
export interface Entry<Type extends string = string, Data = EntryData> {
  _id: string;
  name: string;
  img: string;
  type: Type;
  system: Data;
}

export const ENDINGS = ["never", "time", "scene", "session", "use"] as const;
export type Ending = (typeof ENDINGS)[number];

/** What a timed effect stores. `State` is whatever else its game keeps there. */
export interface EffectData<State = object> {
  rules: Rules;
  ends: Ending;
  /** The world time at which it ends or, if it recurs, next falls due. */
  dueAt: number | null;
  /** Seconds between the times that a recurring effect falls due. */
  every: number | null;
  /** Checks left before an effect that ends by use is spent. */
  uses: number;
  /** Falls due, without ending, whenever a scene does. */
  eachScene: boolean;
  state: State;
}

/** An effect that holds no rules and never ends by itself, as a status toggled on a token. */
export const PLAIN_EFFECT: EffectData = {
  rules: {},
  ends: "never",
  dueAt: null,
  every: null,
  uses: 1,
  eachScene: false,
  state: {},
};

export interface Effect<State = object> {
  _id: string;
  name: string;
  img: string;
  statuses: string[];
  system: EffectData<State>;
}

/** What every Actor stores. */
export interface CharacterData extends Books {
  description: string;
  biography: string;
  gmNotes: string;
  ledger: Ledger;
}

/** A plain snapshot of an Actor's stored data. */
export interface Character<Data = CharacterData, Item = Entry, State = object> {
  uuid: string;
  name: string;
  img: string;
  type: string;
  system: Data;
  items: Item[];
  /** The effects in force. */
  effects: Effect<State>[];
  statuses: string[];
}

/** An entry that nobody has given a slug answers to its name. */
export const slugOf = (entry: Entry): string => entry.system.slug || slugify(entry.name);

const unconcealed = perItems(({ items }: Character) => items.filter((item) => !item.system.concealed));

/** A character as players see it. */
export function apparent<Seen extends Character>(character: Seen): Seen {
  const items = unconcealed(character);
  return items.length === character.items.length ? character : { ...character, items };
}
