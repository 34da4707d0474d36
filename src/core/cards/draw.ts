import { Refusal } from "../../resolution/phrase";
import { askingCard, offerKey } from "../actions/answers";
import { apply, undoOn } from "../actions/apply";
import { actorsInHand, click } from "../actions/click";
import { actorAt } from "../actors";
import { maySee, type Card } from "../data/card-model";
import { isRepeat, onButton } from "../ui/buttons";
import { render } from "../ui/templates";
import { reporting } from "../words";
import type { Message } from "../writes";
import { cardView } from "./view";

async function answer(
  message: Message,
  { outcome }: Card,
  { place, choice }: DOMStringMap,
  event: MouseEvent,
): Promise<void> {
  const offer = outcome.parts[Number(place)];
  const chosen = offer?.kind === "offer" && offer.choices[Number(choice)];
  if (!chosen) throw new Refusal("INCARNATE.card.damaged");
  const answering = { key: offerKey(message, Number(place)), offer };
  for (const actor of offer.actor ? [actorAt(offer.actor)] : await actorsInHand()) {
    await reporting(() => click(actor, chosen, { shiftKey: event.shiftKey, answering }));
  }
}

/** Any user can write a card, so one that makes no sense must not take the chat log with it. */
async function cardHtml(message: Message, card: Card): Promise<string> {
  if (!maySee(message)) return render("core/card", { notice: "INCARNATE.card.hidden" });
  try {
    return await render("core/card", cardView(message, card));
  } catch {
    return render("core/card", { notice: "INCARNATE.card.damaged" });
  }
}

export async function drawCard(message: Message, card: Card, content: HTMLElement): Promise<void> {
  content.innerHTML = await cardHtml(message, card);
  onButton(content, (data, event) => {
    if (isRepeat(event)) return undefined;
    if (data.apply) return apply(message, actorAt(data.apply));
    return data.undo ? undoOn(message, actorAt(data.undo)) : answer(message, card, data, event);
  });
}

/** Redraws a card, and the one that gathers it. */
function redraw(message: Message | undefined): void {
  for (const each of message ? [message, askingCard(message)] : []) {
    if (each?.visible) void (ui.chat as unknown as { updateMessage(message: Message): unknown }).updateMessage(each);
  }
}

/** Cards show what is stored elsewhere: receipts on actors, and answers in later messages. */
export function keepCardsCurrent(): void {
  const redrawAsking = (message: Message) => redraw(askingCard(message));
  Hooks.on("createChatMessage", redrawAsking);
  Hooks.on("updateChatMessage", redrawAsking);
  Hooks.on("deleteChatMessage", redrawAsking);
  Hooks.on("updateActor", (_actor, changed) => {
    const receipts: unknown = foundry.utils.getProperty(changed, "system.receipts");
    for (const key of Object.keys(receipts ?? {})) redraw(game.messages.get(key.replace("-=", "")));
  });
}
