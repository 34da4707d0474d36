import type { Character, Entry } from "./character";
import type { Action } from "./outcome";
import type { Degree } from "./percentile";

/** A combatant's part in the current round. */
export interface Turn {
  degree: Degree;
  /** The manoeuvres made so far. */
  spent: string[];
}

/** An action that has been posted. */
export interface Deed {
  actor: string;
  action: Action;
  worldTime: number;
}

/** What the rules may know of the world beyond the character who acts. */
export interface Table<Who = Character, Item = Entry> {
  /** World time, in seconds. */
  now: number;
  /** Refuses a UUID whose actor is gone. */
  character(uuid: string): Who;
  /** Compendium entries and the world's Items, without their descriptions. */
  catalogue(): Item[];
  turnOf(uuid: string): Turn | undefined;
  deeds(): Deed[];
}
