/** Words for a reader: text that a user wrote, or a translation key that each viewer reads in their own language. */
export type Phrase = string | { key: string; values?: PhraseValues };
export interface PhraseValues {
  [name: string]: Phrase | Phrase[] | number;
}

export const phrase = (key: string, values?: PhraseValues): Phrase => (values ? { key, values } : { key });

/** Something that a user tried and cannot do, with the reason to show them. */
export class Refusal extends Error {
  readonly reason: Phrase;

  constructor(key: string, values?: PhraseValues) {
    super(key);
    this.reason = phrase(key, values);
  }
}

/** A refusal by a limit of the game, which the GM may waive. */
export class Limit extends Refusal {}
