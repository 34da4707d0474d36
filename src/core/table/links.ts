import { readCheckLink, readHarmLink } from "../../resolution/links";
import { phrase, Refusal, type Phrase } from "../../resolution/phrase";
import { poolLabel } from "../../resolution/pool";
import { actorsInHand, click } from "../actions/click";
import { catalogueReady } from "../catalogue";
import { around, isRepeat } from "../ui/buttons";
import { render } from "../ui/templates";
import { reporting } from "../words";
import { checkChoice, checkLabel, traitsNamed } from "./checks";
import { askForCheck } from "./requests";

const PATTERN = /\[\[\/(check|damage|heal)\s([^\]]{1,200})\]\](?:\{([^}]{1,200})\})?/gi;

function labelOf(command: string, written: string): Phrase {
  if (command === "check") {
    const link = readCheckLink(written);
    return checkLabel(poolLabel(traitsNamed(link.trait).map(({ name }) => name)), link);
  }
  const { harm, formula, severity } = readHarmLink(written, command === "heal");
  const amount = severity ? phrase(`INCARNATE.wounds.${severity}`, { amount: formula }) : formula;
  return phrase(`INCARNATE.link.${harm}`, { formula: amount });
}

async function enrich([whole, typed = "", written = "", label]: RegExpMatchArray): Promise<HTMLElement> {
  await catalogueReady();
  const command = typed.toLowerCase();
  let view: object;
  try {
    const usual = labelOf(command, written);
    view = { command, written, label: label ?? usual, check: command === "check", gm: game.user.isGM };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    view = { label: whole, broken: error.reason };
  }
  const link = document.createElement("span");
  link.className = "inc-link";
  link.innerHTML = (await render("core/link", view)).trim();
  return link;
}

async function follow(
  { command, written = "", request }: DOMStringMap,
  { shiftKey }: { shiftKey: boolean },
): Promise<void> {
  const link = command === "check" ? readCheckLink(written) : undefined;
  if (link && request) return askForCheck(link);
  for (const actor of await actorsInHand()) {
    const choice = link
      ? checkChoice(
          actor,
          traitsNamed(link.trait).map(({ slug }) => slug),
          link,
        )
      : { label: written, action: readHarmLink(written, command === "heal") };
    await click(actor, choice, { shiftKey, mode: link?.blind ? "blind" : undefined });
  }
}

function listen(element: HTMLElement): void {
  const press = (event: MouseEvent | KeyboardEvent) => {
    const link = around(event, "[data-command]");
    const meant = "key" in event ? event.key === "Enter" : !isRepeat(event);
    if (link && meant) void reporting(() => follow(link.dataset, event));
  };
  // Assigned, since Foundry calls this again whenever the element is moved.
  element.onclick = press;
  element.onkeydown = press;
}

/** `[[/check stealth -20]]`, `[[/damage 2d10 hazard]]` and `[[/heal 5]]`, wherever Foundry shows rich text. */
export function registerLinks(): void {
  const links = { id: "incarnate-link", pattern: PATTERN, enricher: enrich, onRender: listen };
  CONFIG.TextEditor.enrichers.push(links);
}
