import type { Action, Outcome } from "../../resolution/outcome";
import { stored, type Message } from "../writes";
import { json, jsonOrNull, Model, text, whole, type Schema } from "./fields";

export const CARD = "card";

export interface Card {
  /** The UUID of who acted. Blank on a card from the GM's table. */
  actor: string;
  action: Action | null;
  outcome: Outcome;
  /** The offer that this card answers: its message's id, a hyphen, and its place there. */
  answers: string;
  worldTime: number;
}

export class CardModel extends Model<Message> {
  static override defineSchema(): Schema<Card> {
    return { actor: text(), action: jsonOrNull(), outcome: json(), answers: text(), worldTime: whole(0, {}) };
  }
}

export const cardOf = (message: Message): Card | undefined =>
  (message.type as string) === CARD ? stored<{ system: Card }>(message).system : undefined;

/** V13 does not hide a blind message from its author unless it holds dice. */
export const maySee = (message: Message): boolean => message.isContentVisible && (!message.blind || game.user.isGM);
