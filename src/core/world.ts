import type { Table } from "../resolution/table";
import { actorAt } from "./actors";
import { catalogue } from "./catalogue";
import { turnOfActor } from "./combat/turns";
import { cardOf } from "./data/card-model";
import { characterOf } from "./data/character-model";

/** The world as the rules see it. */
export const table: Table = {
  get now() {
    return game.time.worldTime;
  },
  character: (uuid) => characterOf(actorAt(uuid)),
  catalogue,
  turnOf: turnOfActor,
  deeds: () =>
    game.messages.contents.flatMap((message) => {
      const card = cardOf(message);
      return card?.action ? [{ actor: card.actor, action: card.action, worldTime: card.worldTime }] : [];
    }),
};
