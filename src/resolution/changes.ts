import type { Character, EffectData } from "./character";
import type { Range } from "./numbers";
import type { Phrase } from "./phrase";

export type Collection = "Item" | "ActiveEffect";

/** Moves one of an actor's counters, such as wounds. Counts from different cards add up in whatever order they land. */
export interface Count extends Range {
  kind: "count";
  counter: string;
  by: number;
  /** Where the counter stood, in case nothing has moved it before. */
  from: number;
}

export interface EffectDraft<State = object> {
  name: Phrase;
  img: string;
  statuses?: string[];
  system: Partial<EffectData<State>>;
}

export interface AddEffect extends EffectDraft {
  kind: "effect";
}

/** Adds an Item: a copy of the compendium entry with that type and slug, or else a new one. */
export interface AddItem {
  kind: "item";
  type: string;
  /** For an Item that others in the same card must name. */
  id?: string;
  slug?: string;
  name: Phrase;
  img?: string;
  system: object;
}

export interface Remove {
  kind: "remove";
  collection: Collection;
  id: string;
}

/** Sets a value under `system`, on the actor or on one of its Items or effects. */
export interface Edit {
  kind: "edit";
  collection?: Collection;
  id?: string;
  path: string;
  to: unknown;
}

/** A `cost` is paid for making a check, whatever comes of it. */
export type Change = (Count | AddEffect | AddItem | Remove | Edit) & { cost?: boolean };

/** What one card does to one actor. */
export interface ActorChanges {
  actor: string;
  name: string;
  changes: Change[];
}

export const changesTo = ({ uuid, name }: Pick<Character, "uuid" | "name">, changes: Change[]): ActorChanges[] =>
  changes.length ? [{ actor: uuid, name, changes }] : [];

export const removeItem = (id: string): Remove => ({ kind: "remove", collection: "Item", id });

export const editItem = (id: string, path: string, to: unknown): Edit => ({
  kind: "edit",
  collection: "Item",
  id,
  path,
  to,
});

export const editEffect = (id: string, path: string, to: unknown): Edit => ({
  kind: "edit",
  collection: "ActiveEffect",
  id,
  path,
  to,
});

export const removeEffect = (id: string): Remove => ({ kind: "remove", collection: "ActiveEffect", id });
