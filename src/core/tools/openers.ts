// The ways into the tools: buttons in Foundry's sidebar and on each character's sheet.
import { sheetTools } from "../sheets/character-sheet";
import { onButton } from "../ui/buttons";
import { render } from "../ui/templates";
import { reporting } from "../words";
import { Browser } from "./browser";
import { Builder } from "./builder";
import { GmScreen } from "./gm-screen";
import { keepLibraryCurrent } from "./library";
import { print } from "./print";
import { copyStatBlock } from "./stat-blocks";

function addButton(element: HTMLElement, icon: string, label: string, open: () => unknown): void {
  void reporting(async () => {
    const html = await render("core/sidebar-button", { icon, label });
    element.querySelector(".inc-opener")?.remove();
    element.querySelector(".directory-header")?.insertAdjacentHTML("afterbegin", html);
    const added = element.querySelector<HTMLElement>(".inc-opener");
    if (added) onButton(added, open);
  });
}

export function offerTools(): void {
  let screen: GmScreen | undefined;
  let browser: Browser | undefined;
  keepLibraryCurrent();
  sheetTools.push(
    { name: "build", icon: "hammer", edits: true, open: (actor) => Builder.open(actor) },
    { name: "print", icon: "print", open: print },
    { name: "copy", icon: "copy", open: copyStatBlock },
  );

  // The Actors tab is there with or without a map.
  Hooks.on("renderActorDirectory", (_app, element) => {
    if (game.user.isGM)
      addButton(element, "hourglass-half", "INCARNATE.table.title", () =>
        (screen ??= new GmScreen()).render({ force: true }),
      );
  });
  Hooks.on("renderCompendiumDirectory", (_app, element) =>
    addButton(element, "magnifying-glass", "INCARNATE.browser.title", () =>
      (browser ??= new Browser()).render({ force: true }),
    ),
  );

  // One write can call many hooks, and they share a redraw.
  const redraw = foundry.utils.debounce(() => void Promise.all([screen?.render(), browser?.render()]), 0);
  Hooks.on("updateWorldTime", redraw);
  for (const name of ["Actor", "Item", "ActiveEffect", "ChatMessage"] as const)
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, redraw);

  Hooks.on("createActor", (actor, options) => {
    if (Reflect.get(options, "incarnateFor") === game.user.id) void reporting(() => Builder.open(actor));
  });
}
