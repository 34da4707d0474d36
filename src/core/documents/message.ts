import { drawCard } from "../cards/draw";
import { cardOf } from "../data/card-model";

export class IncarnateMessage extends ChatMessage {
  /** A card is drawn afresh for each viewer, from its data and the receipts on the actors that it changed. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const card = cardOf(this);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (card && content) await drawCard(this, card, content);
    return html;
  }
}
