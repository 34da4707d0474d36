import type { Action, Offer, Outcome, RollMode } from "../../resolution/outcome";
import { Refusal } from "../../resolution/phrase";
import { actorAt } from "../actors";
import { catalogueReady } from "../catalogue";
import { chosenRollMode } from "../compatibility";
import { cardOf, maySee } from "../data/card-model";
import { characterOf } from "../data/character-model";
import { gameOf } from "../game";
import { table } from "../world";
import type { ActorDocument, Message } from "../writes";
import { answersTo } from "./answers";
import { apply, applyInTurn, changedActors, withActor } from "./apply";
import { drive } from "./dice";
import { post } from "./post";

export interface PerformOptions {
  mode?: RollMode;
  answering?: { key: string; offer: Offer };
}

/** Does an action: rolls its dice, posts its card and applies what it does to the actor. Nothing if a hook stops it. */
export async function perform(actor: ActorDocument, chosen: Action, { mode, answering }: PerformOptions = {}) {
  actorAt(actor.uuid);
  const firstAnswer = () =>
    answering && answersTo(answering.key, answering.offer).find((answer) => cardOf(answer)?.actor === actor.uuid);
  const answered = () => new Refusal("INCARNATE.refusal.answered", { actor: actor.name });

  return withActor(actor, async (): Promise<Message | undefined> => {
    await catalogueReady();
    if (firstAnswer()) throw answered();
    const action = { ...structuredClone(chosen), waived: (chosen.waived && game.user.isGM) || undefined };
    if (!Hooks.call("incarnate.preRoll", actor, action)) return undefined;

    const shown = answering?.offer.mode ?? mode ?? chosenRollMode();
    const { result: outcome, rolls } = await drive(
      gameOf(actor).rulebook.act(characterOf(actor), action, table),
      shown,
    );
    const message = await post(outcome, { actor, action, mode: shown, rolls, answers: answering?.key });
    // Of two users who answer together, the one whose card arrived second takes it back.
    if (answering && firstAnswer() !== message) {
      await message.delete();
      throw answered();
    }
    // What a blind roll changes would give it away, so that waits for the GM.
    if (maySee(message)) await applyInTurn(message, actor);
    Hooks.callAll("incarnate.roll", actor, outcome, message);
    return message;
  });
}

/** Posts a card from the GM's table, and applies it to everyone that it changes. */
export async function announce(outcome: Outcome, mode: RollMode = "public"): Promise<Message> {
  const message = await post(outcome, { mode });
  await Promise.all(changedActors(message).map((actor) => apply(message, actor)));
  return message;
}
