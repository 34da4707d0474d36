import { expect } from "./fixtures";

/** One of each Actor subtype in the demo world, with a roll for each that has any. The spirit is imported. */
export const EVERYONE = {
  Imogen: "computer",
  Guard: "firearms",
  Ossie: ["strength", "brawl"],
  Night: ["wits", "firearms"],
  Marit: ["wits", "alertness"],
  "Fire Elemental": "rage",
  Nadia: "notice",
  Harrow: undefined,
  Maren: "tracking",
};

/** Gives a window to `look` after a click on each button that matches, or once if none does. Then closes it. */
export async function pages(gm, window, name, selector, look) {
  await expect(window).toBeVisible();
  const buttons = await window.locator(selector).all();
  if (!buttons.length) await look(window, name);
  for (const [place, button] of buttons.entries()) {
    await button.click();
    await gm.run(() =>
      Promise.all([...foundry.applications.instances.values()].map((app) => app.render().then(Boolean))),
    );
    await look(window, `${name} ${place + 1}`);
  }
  await window.locator("[data-action=close]").dispatchEvent("click");
}

/** Opens each kind of window in turn, on each of its tabs and steps, and gives it to `look` with a name. */
export async function tour(gm, look) {
  await gm.run(async () => {
    const pack = game.packs.get("incarnate.eternal-spirits");
    await game.actors.importFromCompendium(pack, pack.index.getName("Fire Elemental")._id);
  });
  const visit = (window, name, selector) => pages(gm, window, name, selector, look);

  for (const [name, roll] of Object.entries(EVERYONE)) {
    const sheet = await gm.sheet(name);
    if (roll) {
      await gm.call("roll", name, roll);
      await gm.run((who) => {
        const { action } = game.messages.contents.at(-1).system;
        void game.incarnate.click(actor(who).uuid, { label: "…", action }, { shiftKey: true });
      }, name);
      await visit(gm.dialog, `${name}, dialog`, "none");
      await look(gm.card, `${name}, card`);
    }
    const builds = ["Imogen", "Ossie", "Marit", "Nadia", "Maren"].includes(name);
    if (builds) await sheet.locator("[data-action=tool][data-value=build]").click();
    if (builds) await visit(gm.page.locator(".inc-builder"), `${name}, builder`, ".inc-step:nth-child(-n + 10)");
    await visit(sheet, name, ".inc-tab:visible");
  }
  await visit(await gm.itemSheet("Imogen", "Anneke Vos"), "Past life", ".inc-tab:visible");
  await visit(await gm.itemSheet("Imogen", "Drums of Dreamtime"), "Ritual", ".inc-tab:visible");
  for (const [tab, window] of [
    ["actors", ".inc-screen"],
    ["compendium", ".inc-browser"],
  ]) {
    await gm.sidebar(tab);
    await gm.page.locator(`#${tab} .inc-opener button`).click();
    await visit(gm.page.locator(window), window, "none");
  }
}
