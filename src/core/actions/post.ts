import type { Outcome, RollMode } from "../../resolution/outcome";
import { applyRollMode } from "../compatibility";
import { CARD, type Card } from "../data/card-model";
import { createMessage, type ActorDocument, type Message } from "../writes";
import type { Rolls } from "./dice";

interface Posting extends Partial<Pick<Card, "action" | "answers">> {
  actor?: ActorDocument;
  mode: RollMode;
  rolls?: Rolls;
}

/** Only what survives JSON is stored, and Foundry need not meet the rest. */
export const asStored = <Data extends object>(data: Data): Data => JSON.parse(JSON.stringify(data)) as Data;

export function post(
  outcome: Outcome,
  { actor, action = null, answers = "", mode, rolls = [] }: Posting,
): Promise<Message> {
  const card: Card = { actor: actor?.uuid ?? "", action, outcome, answers, worldTime: Math.floor(game.time.worldTime) };
  const data = {
    type: CARD,
    speaker: actor ? ChatMessage.getSpeaker({ actor, token: actor.token }) : { alias: game.user.name },
    rolls,
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
    system: asStored(card),
  };
  return createMessage(data, applyRollMode(data, mode));
}
