// Writes what a card does to one actor. That takes several writes, and the user can leave after any of them.
import type { Collection, Edit } from "../../resolution/changes";
import { Refusal } from "../../resolution/phrase";
import type { Receipt } from "../../resolution/receipts";
import { findActor } from "../actors";
import { deletion } from "../compatibility";
import { receiptUpdate } from "../data/books";
import { findCharacter, characterOf } from "../data/character-model";
import { checkFormat } from "../format";
import { reporting } from "../words";
import { embeddedIn, inTurn, stored, update, type ActorDocument } from "../writes";
import { embeddedWrites } from "./embedded";

const COLLECTIONS: Collection[] = ["Item", "ActiveEffect"];

/** What to write, in either direction. */
interface Plan {
  create: Receipt["removed"];
  remove: Receipt["added"];
  edits: Edit[];
}

/** What is still to be written once a receipt is filed. This browser keeps it until that is done. */
export interface Remainder {
  actor: string;
  card: string;
  undone: boolean;
  remove: Plan["remove"];
  /** `was` is the value before the edit, as JSON. */
  edits: (Edit & { was: string })[];
}

export function valueAt(actor: ActorDocument, { collection, id = "", path }: Edit): unknown {
  const holder = collection ? embeddedIn(actor, collection, id) : actor;
  return holder && foundry.utils.deepClone(foundry.utils.getProperty(stored<object>(holder), `system.${path}`));
}

const jsonAt = (actor: ActorDocument, edit: Edit): string => JSON.stringify(valueAt(actor, edit) ?? null);

const editUpdate = ({ path, to }: Edit) => (to === undefined ? deletion(`system.${path}`) : { [`system.${path}`]: to });

const inKind = <Each extends { collection?: Collection }>(all: Each[], kind?: Collection): Each[] =>
  all.filter(({ collection }) => collection === kind);

const isFiled = (actor: ActorDocument, { card, undone }: Remainder): boolean =>
  findCharacter(actor)?.system.receipts[card]?.undone === undone;

const unfinished = (): Record<string, Remainder> => game.settings.get("incarnate", "unfinished");

const keyOf = ({ card, actor }: Remainder): string => `${card}-${actor.replaceAll(".", "-")}`;

const keep = (remainder: Remainder): Promise<unknown> =>
  game.settings.set("incarnate", "unfinished", { ...unfinished(), [keyOf(remainder)]: remainder });

function forget(remainder: Remainder): Promise<unknown> {
  const others = Object.entries(unfinished()).filter(([key]) => key !== keyOf(remainder));
  return game.settings.set("incarnate", "unfinished", Object.fromEntries(others));
}

async function finish(actor: ActorDocument, remainder: Remainder): Promise<void> {
  for (const kind of isFiled(actor, remainder) ? COLLECTIONS : []) {
    const writes = embeddedWrites(actor, kind);
    await writes.remove(inKind(remainder.remove, kind).map(({ id }) => id));
    const updates = new Map<string | undefined, { _id: string }>();
    for (const edit of inKind(remainder.edits, kind))
      updates.set(edit.id, { _id: edit.id ?? "", ...updates.get(edit.id), ...editUpdate(edit) });
    await writes.update([...updates.values()]);
  }
  await forget(remainder);
}

/**
 * One write for the actor, which carries the receipt, and one for each thing done to each kind of document. New
 * documents go first: if the user leaves before the receipt, the card still shows its button.
 */
export async function writePlan(
  actor: ActorDocument,
  card: string,
  receipt: Omit<Receipt, "order">,
  { create, remove, edits }: Plan,
): Promise<void> {
  const created = (kind: Collection) => inKind(create, kind).map(({ data }) => data);
  for (const kind of COLLECTIONS) await embeddedWrites(actor, kind).create(created(kind));

  const later = edits.filter(({ collection }) => collection).map((edit) => ({ ...edit, was: jsonAt(actor, edit) }));
  const remainder = { actor: actor.uuid, card, undone: receipt.undone, remove, edits: later };
  const goesOn = remove.length + later.length > 0;
  if (goesOn) await keep(remainder);
  const own = inKind(edits).flatMap((edit) => Object.entries(editUpdate(edit)));
  await update(actor, { ...Object.fromEntries(own), ...receiptUpdate(characterOf(actor), card, receipt) });
  const filed = isFiled(actor, remainder);
  if (goesOn) await finish(actor, remainder);
  if (filed) return;
  for (const kind of COLLECTIONS) await embeddedWrites(actor, kind).remove(created(kind).map(({ _id }) => _id));
  throw new Refusal("INCARNATE.refusal.notSaved");
}

/** On joining, writes what this browser left unwritten. A value that has been changed since is left alone. */
export function finishPlans(): void {
  for (const remainder of Object.values(unfinished())) {
    const actor = findActor(remainder.actor);
    if (!actor?.isOwner) continue;
    const resume = () => {
      checkFormat();
      return finish(actor, { ...remainder, edits: remainder.edits.filter((edit) => jsonAt(actor, edit) === edit.was) });
    };
    void reporting(() => inTurn(actor.uuid, resume));
  }
}
