import type { Deed, Table } from "../resolution/table";
import { actorAt, worldActors } from "./actors";
import { catalogue } from "./catalogue";
import { turnOfActor } from "./combat/turns";
import { cardOf, maySee } from "./data/card-model";
import { characterOf } from "./data/character-model";
import type { Message } from "./writes";

function deedOf(message: Message): Deed[] {
  const card = cardOf(message);
  if (!card?.action) return [];
  const { actor, action, worldTime, outcome } = card;
  // Any user can write a card, so its parts may be anything.
  const parts = Array.isArray(outcome.parts) && maySee(message) ? outcome.parts : [];
  const checks = parts.filter((part) => part?.kind === "check").filter(({ secret }) => !secret);
  return [{ actor, action, worldTime, at: message.timestamp ?? 0, checks }];
}

/** The world as the rules see it. */
export const table: Table = {
  get now() {
    return game.time.worldTime;
  },
  stamp: () => Date.now(),
  newId: () => foundry.utils.randomID(),
  everyone: () => worldActors().map(characterOf),
  character: (uuid) => characterOf(actorAt(uuid)),
  catalogue,
  turnOf: turnOfActor,
  deeds: (uuid) => game.messages.contents.filter((message) => !uuid || cardOf(message)?.actor === uuid).flatMap(deedOf),
};
