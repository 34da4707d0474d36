import type { Offer } from "../../resolution/outcome";
import { findActor } from "../actors";
import { cardOf } from "../data/card-model";
import type { Message } from "../writes";
import { changedActors, standingOn } from "./apply";

export const offerKey = (message: Message, place: number): string => `${message.id}-${place}`;

/** The card that made the offer which this one answers. */
export const askingCard = (message: Message): Message | undefined =>
  game.messages.get(cardOf(message)?.answers.split("-")[0] ?? "");

export const wasUndone = (message: Message): boolean =>
  changedActors(message).some((actor) => standingOn(message, actor) === "undone");

/** The answers that count, in the order they arrived: those not undone, from someone with the right to give them. */
export function answersTo(key: string, offer: Offer): Message[] {
  return game.messages.filter((message) => {
    const card = cardOf(message);
    if (card?.answers !== key || (offer.actor && offer.actor !== card.actor)) return false;
    const { author } = message;
    const entitled =
      author && (offer.secret ? author.isGM : findActor(card.actor)?.testUserPermission(author, "OWNER"));
    return !!entitled && !wasUndone(message);
  });
}
