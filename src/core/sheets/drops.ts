import { Refusal } from "../../resolution/phrase";
import type { Picks } from "../../resolution/rulebook";
import { askAndGain } from "../actions/gain";
import { copyOf } from "../catalogue";
import { around } from "../ui/buttons";
import type { ActorDocument } from "../writes";

/** The document dropped on a sheet, unless the drop was for a text editor or was one of our own rolls. */
export async function droppedDocument(event: DragEvent): Promise<unknown> {
  const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
  if (!data.uuid || around(event, "prose-mirror")) return undefined;
  const document: unknown = await fromUuid(data.uuid as never);
  if (!document) throw new Refusal("INCARNATE.refusal.dropGone");
  return document;
}

/** Gives an actor what was dropped, or says why it does not belong. */
export async function acceptDrop(actor: ActorDocument, document: unknown, given: Picks = {}): Promise<void> {
  if (!(document instanceof Item)) {
    throw new Refusal("INCARNATE.refusal.wrongDrop", {
      actor: actor.name,
      name: (document as { name?: string }).name ?? "",
    });
  }
  await askAndGain(actor, copyOf(document), given);
}
