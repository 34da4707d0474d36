import type { Count, EffectDraft, Remove } from "./changes";
import type { Character, Entry } from "./character";
import type { Rolling } from "./dice";
import type { Due } from "./effects";
import type { Severity } from "./health-track";
import type { LedgerRow } from "./ledger";
import type { Range } from "./numbers";
import type { Action, Choice, Line, Outcome, Upshot } from "./outcome";
import { Refusal, type Limit, type Phrase } from "./phrase";
import type { Result, Step } from "./procedure";
import type { Behaviours } from "./rule-entries";
import type { Table, Turn } from "./table";

export interface Named {
  slug: string;
  name: Phrase;
}

/** Slugs with their names, for a game that words each of them in one way. */
export const namedBy = (nameOf: (slug: string) => Phrase, slugs: readonly string[]): Named[] =>
  slugs.map((slug) => ({ slug, name: nameOf(slug) }));

/** The trait of a check, in a game that has no pools. */
export function onlyTrait([slug = "", ...more]: string[]): string {
  if (more.length) throw new Refusal("INCARNATE.refusal.oneTrait");
  return slug;
}

/** What a drop asks before an entry joins a character. */
export interface Picks {
  level?: number;
  choice?: string;
  /** The slugs of closed options, where they are given apart from `choice`. */
  options?: string[];
  /** The id of the Item, such as a past life, that it is for. */
  within?: string;
  concealed?: boolean;
}

export interface Acquired<Item = Entry> {
  item: Item;
  /** `item` is one that the character has, at a higher level. */
  raises?: boolean;
  /** Its row in the ledger, if it is bought in play. */
  purchase?: LedgerRow;
  /** A limit of the game that it breaks. A drop stops at it; a macro does not. */
  limit?: Limit;
  /** A limit that stops a macro too, unless the GM waives it. */
  bar?: Limit;
  /** What else it does to the character, as a card. */
  brings?: Outcome;
}

export interface RollOptions {
  modifier?: number;
  /** The rating that resists the check. */
  against?: number;
  difficulty?: number;
}

/** `attack` is damage before armour, and `direct` is damage after it. */
export const HARMS = ["attack", "direct", "hazard", "healing"] as const;
export type Harm = (typeof HARMS)[number];

/** Every game understands this action, and the next. */
export interface HarmAction extends Action {
  kind: "harm";
  harm: Harm;
  formula: string;
  /** For games that tell kinds of wound apart. */
  severity?: Severity;
}

/** Ends an effect by hand, with whatever follows from that. */
export interface EndAction extends Action {
  kind: "end";
  effect: string;
}

export interface RefundAction extends Action {
  kind: "refund";
  row: string;
}

export interface AwardAction extends Action {
  kind: "award";
  points: number;
  reason: string;
}

export type SharedAction = HarmAction | EndAction | RefundAction | AwardAction;

/** A counter that is typed over, on a sheet or a token's bar. */
export interface Gauge {
  range: Range;
  countTo(value: number): Count;
}

/** A broken rule that a sheet names, with the id of the Item that breaks it. */
export interface Problem {
  text: Phrase;
  item?: string;
  /** Nothing is wrong but a choice that is still to be made. */
  unchosen?: boolean;
}

/** Its `line` goes on the round's card, and holds the number that the tracker sorts by. */
export interface Initiative extends Omit<Turn, "spent"> {
  line: Line;
  /** The die is the last round's. */
  kept?: boolean;
}

/** A combatant's row in the tracker. */
export interface TurnView {
  summary: Phrase;
  extraAction: boolean;
  manoeuvres: { name: string; label: Phrase; icon: string; times: number }[];
}

/** The effect that should mirror a character's wounds, and the ids of those that no longer make sense. */
export interface Condition {
  effect?: EffectDraft;
  /** An effect that is always there, to fall due by the clock. */
  clock?: EffectDraft;
  outgrown: string[];
}

/** What a game's pure rules answer for the code that all games share. */
export interface Rulebook {
  roundSeconds: number;
  firstToAct: "lowest" | "highest";
  /** What a link, a request or a macro can say about a check. */
  rollOptions: readonly string[];
  /** Whether it tells kinds of wound apart. */
  severities?: boolean;
  /** Who can roll a step, or have a result. */
  roles: readonly string[];
  /** What its steps and results use, beyond what every game's do. */
  stepFields: readonly (keyof Step | keyof Result)[];
  /** What a result can wait for. */
  outcomes: Named[];
  /** Every trait that a check can be asked for. */
  rollables(table: Table): Named[];
  /** The other words that a rule entry can name as its targets. */
  targets: Named[];
  behaviours: Behaviours;
  stepBehaviours: readonly string[];
  resultKinds: readonly string[];
  act(character: Character, action: Action, table: Table): Rolling<Outcome>;
  /** The button that rolls a trait, or a pool of them. Refuses what the character cannot roll. */
  check(character: Character, slugs: string[], options: RollOptions, table: Table): Choice;
  /** Who rolls when a group tries something together, and how. */
  groupCheck?(group: Character[], action: Action, table: Table): { character: Character; action: Action }[];
  value(character: Character, slug: string, table: Table): number;
  /** By the path of each under `system`. */
  gauges(character: Character): Record<string, Gauge>;
  acquire(character: Character, entry: Entry, picks: Picks, table: Table): Acquired;
  condition(character: Character, table: Table): Condition;
  /** What follows when these effects end or fall due, beyond their ending. */
  due(character: Character, dues: Due[], table: Table): Upshot;
  /** The Items and effects that cannot outlast this Item. */
  dependents?(character: Character, id: string): Remove[];
  /** `last` is the turn that they had in the round before. */
  initiative?(character: Character, table: Table, last?: Turn): Rolling<Initiative>;
  turnView?(turn: Turn): TurnView;
  checkManoeuvre?(character: Character, turn: Turn, name: string, table: Table): void;
}

/** For a game whose Items have no steps. */
export const NO_PROCEDURES = { roles: [], stepFields: [], outcomes: [], stepBehaviours: [], resultKinds: [] };
