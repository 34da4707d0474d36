import type { AddEffect, AddItem, Edit } from "../../resolution/changes";
import { Refusal } from "../../resolution/phrase";
import { emptyReceipt, standingOf, type Receipt, type Standing } from "../../resolution/receipts";
import { checkOwner, findActor } from "../actors";
import { loadEntry } from "../catalogue";
import { cardOf, changesFor, maySee } from "../data/card-model";
import { characterOf } from "../data/character-model";
import { effectData } from "../data/effect-model";
import { checkFormat } from "../format";
import { say } from "../words";
import { embeddedIn, inTurn, type ActorDocument, type Message } from "../writes";
import { valueAt, writePlan } from "./plan";

const idOf = (message: Message): string => message.id ?? "";

export const standingOn = (message: Message, actor: ActorDocument): Standing =>
  standingOf(characterOf(actor).system, idOf(message), message.timestamp ?? 0);

/** The actors that a card changes, as far as they still exist. */
export const changedActors = (message: Message): ActorDocument[] =>
  [...new Set(cardOf(message)?.outcome.changes.map(({ actor }) => actor))].flatMap((uuid) => findActor(uuid) ?? []);

async function documentFor(change: AddEffect | AddItem, _id: string): Promise<Receipt["removed"][number]> {
  if (change.kind === "effect") return { collection: "ActiveEffect", data: effectData(_id, change) };
  const { type, slug, name, img, system } = change;
  const entry = slug ? await loadEntry(slug, [type]) : { type, name: say(name), ...(img && { img }), system: {} };
  const data = { ...entry, _id, system: { ...entry.system, ...system } };
  return { collection: "Item", data };
}

/** Applies a card's changes to one actor, unless they are there already. The caller holds the actor's turn. */
export async function applyInTurn(message: Message, actor: ActorDocument): Promise<void> {
  const changes = changesFor(message, actor.uuid);
  if (!changes.length || standingOn(message, actor) === "applied") return;

  // Ids that come from the card make the same document however many users apply it.
  const additions = changes.filter((change) => change.kind === "effect" || change.kind === "item");
  const newId = (index: number) => idOf(message).slice(0, 14) + index.toString(36).padStart(2, "0");
  const create = await Promise.all(
    additions.map((change, index) => documentFor(change, (change.kind === "item" && change.id) || newId(index))),
  );
  const remove = changes.filter((change) => change.kind === "remove");
  const edits = changes.filter((change) => change.kind === "edit");
  const receipt: Omit<Receipt, "order"> = {
    ...emptyReceipt(message.timestamp ?? 0),
    counts: changes.filter((change) => change.kind === "count"),
    added: create.map(({ collection, data }) => ({ collection, id: data._id })),
    removed: remove.flatMap(({ collection, id }) => {
      const document = embeddedIn(actor, collection, id);
      return document ? [{ collection, data: { ...document.toObject(), _id: id } }] : [];
    }),
    edits: edits.map((edit) => ({
      ...edit,
      from: valueAt(actor, edit) ?? null,
      existed: valueAt(actor, edit) !== undefined,
    })),
  };
  await writePlan(actor, idOf(message), receipt, { create, remove, edits });
}

/** Takes an edit back, and keeps what was done to the same value since. */
function reversed(actor: ActorDocument, { from, existed, ...edit }: Receipt["edits"][number]): Edit[] {
  const now = valueAt(actor, edit);
  if (!existed) return now === undefined ? [] : [{ ...edit, to: undefined }];
  if (typeof now === "number" && typeof from === "number" && typeof edit.to === "number")
    return [{ ...edit, to: now - edit.to + from }];
  return JSON.stringify(now ?? null) === JSON.stringify(edit.to ?? null) ? [{ ...edit, to: from }] : [];
}

export async function undoInTurn(message: Message, actor: ActorDocument): Promise<void> {
  const receipt = characterOf(actor).system.receipts[idOf(message)];
  if (!receipt || standingOn(message, actor) !== "applied") return;
  const plan = {
    create: receipt.removed,
    remove: receipt.added,
    edits: receipt.edits.flatMap((edit) => reversed(actor, edit)),
  };
  await writePlan(actor, idOf(message), { ...emptyReceipt(receipt.posted), undone: true }, plan);
}

/** Runs a task in the actor's turn, then waits for the writes that follow from it, such as a change of condition. */
export async function withActor<Result>(actor: ActorDocument, task: () => Promise<Result>): Promise<Result> {
  checkFormat();
  checkOwner(actor);
  const result = await inTurn(actor.uuid, task);
  await inTurn(actor.uuid, () => undefined);
  return result;
}

function checkOpen(message: Message, actor: ActorDocument): void {
  if (!maySee(message)) throw new Refusal("INCARNATE.refusal.hiddenCard");
  if (standingOn(message, actor) === "closed") throw new Refusal("INCARNATE.refusal.closedCard");
}

export async function apply(message: Message, actor: ActorDocument): Promise<void> {
  checkOpen(message, actor);
  await withActor(actor, () => applyInTurn(message, actor));
}

export async function undoOn(message: Message, actor: ActorDocument): Promise<void> {
  checkOpen(message, actor);
  await withActor(actor, () => undoInTurn(message, actor));
}
