import type { ActorChanges } from "./changes";
import type { Modifier, RolledCheck } from "./check";
import type { Degree } from "./percentile";
import type { Phrase } from "./phrase";

/** Something that a character does, as plain data that a button, a card or a macro can hold. */
export interface Action {
  kind: string;
  /** The GM has waived the limits that would refuse it. */
  waived?: boolean;
  /** The UUID of the actor that it is aimed at. */
  target?: string;
}

export type RollMode = "public" | "gm" | "blind" | "self";

interface Shown {
  /** Drawn for the GM alone. */
  secret?: boolean;
}

export interface Note extends Shown {
  kind: "note";
  text: Phrase;
  tone?: "good" | "bad";
}

/** Arithmetic, shown in full. */
export interface Sum extends Shown {
  kind: "sum";
  label: Phrase;
  terms: Modifier[];
  total: number;
}

/** A check in one line, for cards that hold many. */
export interface Line extends Shown {
  kind: "line";
  label: Phrase;
  rating?: number;
  die: number;
  degree: Degree;
}

export interface Choice {
  label: Phrase;
  action: Action;
}

/** Buttons, of which one may be pressed. The answer is a card of its own, which this one gathers. */
export interface Offer extends Shown {
  kind: "offer";
  /** The UUID of who may answer. Without it, each user answers for the characters they have in hand. */
  actor?: string;
  label?: Phrase;
  choices: Choice[];
  mode?: RollMode;
}

export type Part = RolledCheck | Note | Sum | Line | Offer;

/** All that one action came to. It becomes one chat card. */
export interface Outcome {
  title: Phrase;
  subtitle?: Phrase;
  img?: string;
  parts: Part[];
  changes: ActorChanges[];
}

export const note = (text: Phrase, tone?: Note["tone"]): Note => ({ kind: "note", text, tone });

export const lineOf = ({ label, rating, die, degree, secret }: RolledCheck): Line => ({
  kind: "line",
  label,
  rating,
  die,
  degree,
  secret,
});

/** The check that a card is about. */
export const mainCheck = ({ parts }: Outcome): RolledCheck | undefined =>
  parts.find((part): part is RolledCheck => part.kind === "check" && !part.secret);
