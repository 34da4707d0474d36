import type { Action, Outcome, RollMode } from "../../resolution/outcome";
import { Refusal } from "../../resolution/phrase";
import { actorAt } from "../actors";
import { catalogueReady } from "../catalogue";
import { chosenRollMode } from "../compatibility";
import { cardOf, maySee } from "../data/card-model";
import { characterOf, isDamaged } from "../data/character-model";
import { gameOf } from "../game";
import { drawOnPlaces } from "../table/places";
import { table } from "../world";
import type { ActorDocument, Message } from "../writes";
import { offerAt, offerKey, offersOn, type Asking } from "./answers";
import { apply, applyInTurn, changedActors, withActor } from "./apply";
import { drive } from "./dice";
import { post } from "./post";

export interface PerformOptions {
  mode?: RollMode;
  answering?: Asking;
}

const answered = ({ name }: ActorDocument) => new Refusal("INCARNATE.refusal.answered", { actor: name });

const firstAnswer = ({ message, place }: Asking, actor: ActorDocument): Message | undefined =>
  offersOn(message)
    .get(place)
    ?.final.find((answer) => cardOf(answer)?.actor === actor.uuid);

function checkOpen(asking: Asking, actor: ActorDocument): void {
  if (firstAnswer(asking, actor)) throw answered(actor);
  if (offersOn(asking.message).get(asking.place)?.standing !== "open") throw new Refusal("INCARNATE.refusal.notOpen");
}

/** Does an action: rolls its dice, posts its card and applies what it does to the actor. Nothing if a hook stops it. */
export async function perform(actor: ActorDocument, chosen: Action, { mode, answering }: PerformOptions = {}) {
  if (isDamaged(actorAt(actor.uuid))) throw new Refusal("INCARNATE.refusal.damaged", { actor: actor.name });
  return withActor(actor, async (): Promise<Message | undefined> => {
    await catalogueReady();
    if (answering) checkOpen(answering, actor);
    const action = {
      ...structuredClone(chosen),
      waived: (chosen.waived && game.user.isGM) || undefined,
      amendment: undefined,
    };
    if (!Hooks.call("incarnate.preRoll", actor, action)) return undefined;

    const asked = action.blind ? "blind" : ((answering && offerAt(answering)?.mode) ?? mode ?? chosenRollMode());
    const { result: outcome, rolls } = await drive(
      gameOf(actor).rulebook.act(characterOf(actor), action, table),
      asked,
    );
    // With no dice on it, a card has nothing to keep from the player who asked for it.
    const shown = asked === "blind" && !rolls.length && !game.user.isGM ? "gm" : asked;
    const message = await post(outcome, {
      actor,
      action,
      mode: shown,
      rolls,
      answers: answering && offerKey(answering),
    });
    // Of two users who answer together, the one whose card arrived second takes it back.
    if (answering && (firstAnswer(answering, actor) ?? message) !== message) {
      await message.delete();
      throw answered(actor);
    }
    // What a blind roll changes would give it away, so that waits for the GM.
    if (maySee(message)) {
      await applyInTurn(message, actor);
      await drawOnPlaces(message);
    }
    Hooks.callAll("incarnate.roll", actor, outcome, message);
    return message;
  });
}

/** Posts and applies a card that nobody rolled for. Players see only their own characters'. The caller holds the turn. */
export async function befall(actor: ActorDocument, outcome: Outcome, secret = false): Promise<void> {
  await applyInTurn(await post(outcome, { actor, mode: actor.hasPlayerOwner && !secret ? "public" : "gm" }), actor);
}

/** Posts a card from the GM's table, and applies it to everyone that it changes. */
export async function announce(outcome: Outcome, mode: RollMode = "public"): Promise<Message> {
  const message = await post(outcome, { mode });
  await Promise.all(changedActors(message).map((actor) => apply(message, actor)));
  return message;
}
