import { Refusal } from "../../resolution/phrase";
import { amend } from "../actions/amend";
import { askingCard, offerAt, type Asking } from "../actions/answers";
import { apply, undoOn } from "../actions/apply";
import { actorsInHand, click } from "../actions/click";
import { undo } from "../actions/undo";
import { actorAt } from "../actors";
import { cardOf, maySee } from "../data/card-model";
import { isRepeat, onButton } from "../ui/buttons";
import { morph } from "../ui/morph";
import { render } from "../ui/templates";
import { reporting } from "../words";
import { inTurn, type Message } from "../writes";
import { cardView } from "./view";

async function answer(answering: Asking, choice: number, { shiftKey }: MouseEvent): Promise<void> {
  const offer = offerAt(answering);
  const chosen = offer?.choices[choice];
  if (!offer || !chosen) throw new Refusal("INCARNATE.card.damaged");
  for (const actor of offer.actor ? [actorAt(offer.actor)] : await actorsInHand()) {
    await reporting(() => click(actor, chosen, { shiftKey, answering }));
  }
}

/** What a click on one of a card's buttons does. */
export async function pressOn(message: Message, data: DOMStringMap, event: MouseEvent): Promise<void> {
  if (isRepeat(event)) return undefined;
  if (data.apply) return apply(message, actorAt(data.apply));
  if (data.undo) return undoOn(message, actorAt(data.undo));
  if (data.tick) return amend(message, { ticks: { [data.tick]: Number(data.times) } });
  if (data.remedy) return amend(message, { remedy: data.remedy });
  return data.place ? answer({ message, place: Number(data.place) }, Number(data.choice), event) : undo(message);
}

/** Any user can write a card, so one that makes no sense must not take the chat log with it. */
export async function cardHtml(message: Message): Promise<string> {
  if (!maySee(message)) return render("core/card", { notice: "INCARNATE.card.hidden" });
  const card = cardOf(message);
  const damaged = () => render("core/card", { notice: "INCARNATE.card.damaged" });
  try {
    return await (card ? render("core/card", cardView(message, card)) : damaged());
  } catch {
    return damaged();
  }
}

/** Wherever Foundry has asked for each card: the log, a popped-out log, a notification. */
const holders = new WeakMap<Message, WeakRef<HTMLElement>[]>();

const holdersOf = (message: Message) => holders.get(message)?.filter((holder) => holder.deref()) ?? [];

export async function drawCard(message: Message, content: HTMLElement): Promise<void> {
  holders.set(message, [...holdersOf(message), new WeakRef(content)]);
  // In turn with its redraws, so that an older drawing never lands last.
  await inTurn(message.uuid, async () => (content.innerHTML = await cardHtml(message)));
  onButton(content, (data, event) => pressOn(message, data, event));
}

async function redrawInPlace(message: Message): Promise<void> {
  const shown = holdersOf(message).flatMap((holder) => holder.deref()?.querySelector<HTMLElement>(".inc-card") ?? []);
  if (!shown.length) return;
  const html = await cardHtml(message);
  for (const card of shown) morph(card, html);
}

/** Redraws a card, and the one that gathers it. */
function redraw(message: Message | undefined): void {
  for (const each of message ? [message, askingCard(message)] : [])
    if (each) void reporting(() => inTurn(each.uuid, () => redrawInPlace(each)));
}

/** Cards show what is stored elsewhere: receipts on actors, and answers in later messages. */
export function keepCardsCurrent(): void {
  const redrawAsking = (message: Message) => redraw(askingCard(message));
  Hooks.on("createChatMessage", redrawAsking);
  Hooks.on("updateChatMessage", redrawAsking);
  Hooks.on("deleteChatMessage", redrawAsking);
  Hooks.on("updateActor", (_actor, changed) => {
    const at = (path: string): unknown => foundry.utils.getProperty(changed, path);
    const receipts = at("system.receipts") ?? at("system.tokenBooks.receipts");
    for (const key of Object.keys(receipts ?? {})) redraw(game.messages.get(key.replace("-=", "")));
  });
}
