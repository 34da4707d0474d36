import type { Entry } from "../../resolution/character";
import { phrase, Refusal } from "../../resolution/phrase";
import type { Picks } from "../../resolution/rulebook";
import { catalogueReady } from "../catalogue";
import { characterOf } from "../data/character-model";
import { findGame, gameOf } from "../game";
import type { Form } from "../ui/form";
import { askIfNeeded } from "../ui/prompt";
import { table } from "../world";
import { createItem, updateEmbedded, type ActorDocument, type ItemDocument } from "../writes";
import { withActor } from "./apply";

function checkSameGame(actor: ActorDocument, { name, type }: Entry): void {
  if (findGame(type) !== gameOf(actor)) throw new Refusal("INCARNATE.refusal.wrongDrop", { actor: actor.name, name });
}

/** Gives a character an entry, or raises the copy that they have. */
export function gain(actor: ActorDocument, entry: Entry, picks: Picks): Promise<ItemDocument> {
  checkSameGame(actor, entry);
  return withActor(actor, async () => {
    const { item, raises } = gameOf(actor).rulebook.acquire(characterOf(actor), entry, picks);
    const held = raises && actor.items.get(item._id);
    if (!held) return createItem(actor, item);
    await updateEmbedded(actor, "Item", [{ _id: item._id, system: item.system }]);
    return held;
  });
}

/** What a drop does: asks for whatever the entry leaves open, then gains it. */
export async function askAndGain(
  actor: ActorDocument,
  entry: Entry,
  given: Picks = {},
): Promise<ItemDocument | undefined> {
  checkSameGame(actor, entry);
  await catalogueReady();
  const questions = (form: Form) => gameOf(actor).picksForm(form, characterOf(actor), entry, given, table);
  const picks = await askIfNeeded({ title: entry.name, submit: phrase("INCARNATE.add") }, questions);
  return picks && gain(actor, entry, picks);
}
