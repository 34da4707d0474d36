import { Refusal } from "../../resolution/phrase";
import { checkOwner } from "../actors";
import { maySee } from "../data/card-model";
import type { ActorDocument, Message } from "../writes";
import { repliesTo } from "./answers";
import { changedActors, standingOn, undoOn } from "./apply";

/** What a card and its answers have applied, latest first. */
export const appliedBy = (message: Message): { card: Message; actor: ActorDocument }[] => [
  ...repliesTo(message).toReversed().flatMap(appliedBy),
  ...changedActors(message)
    .filter((actor) => standingOn(message, actor) === "applied")
    .map((actor) => ({ card: message, actor })),
];

/** Reverses all that a card did, and all that its answers did: the steps of a ritual, or the Surge after a Channel. */
export async function undo(message: Message): Promise<void> {
  if (!maySee(message)) throw new Refusal("INCARNATE.refusal.hiddenCard");
  const applied = appliedBy(message);
  const closed = changedActors(message).some((actor) => standingOn(message, actor) === "closed");
  if (!applied.length) throw new Refusal(closed ? "INCARNATE.refusal.closedCard" : "INCARNATE.refusal.nothingToUndo");
  for (const { actor } of applied) checkOwner(actor);
  for (const { card, actor } of applied) await undoOn(card, actor);
}
