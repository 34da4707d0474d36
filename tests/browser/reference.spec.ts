import { startHost } from "../host/server/server";
import { button, expect, test as base } from "./fixtures";

const test = base.extend({
  async host({ system, generation }, use) {
    const host = await startHost(system, { generation, empty: true });
    await use(host);
    await host.close();
  },
});

/** Each game, the words on a link in its reference, and a character who can roll it. */
const GAMES = [
  ["Incarnate", "Stealth −20", "incarnate", { stealth: 45 }],
  ["Orpheus", "Wits + Empathy", "spook", { wits: 3, empathy: 2 }],
  ["Eternal", "Dexterity + Melee", "eternal", { dexterity: 3, melee: 2 }],
  ["Seepage", "Notice", "operative", { mind: 60 }],
  ["Facets", "Reason", "persona", { reason: 5 }],
] as const;

const offers = ({ page }) => page.locator("#chat-log [data-link]", { hasText: "Start here" });
const journal = ({ page }, text) => page.locator(".host-window", { hasText: text });

test("a GM is offered Start here once, and it leads to five references that roll", async ({ gm, join }) => {
  await expect(offers(gm)).toHaveCount(1);
  await gm.reload();
  const player = await join("player1");
  await offers(gm).click();
  const guide = journal(gm, "Choose your games");

  for (const [name, label, type, values] of GAMES) {
    await gm.run(
      async (given) => game.user.update({ character: (await game.incarnate.create(...given)).id }).then(Boolean),
      [type, `${name} tester`, values],
    );
    await guide.locator("[data-link]", { hasText: name }).click();
    const reference = journal(gm, `${name} at a glance`);
    await expect(reference.locator("table").first()).toBeVisible();
    await expect(reference.locator(".inc-broken")).toHaveCount(0);
    await reference.getByRole("button", { name: label }).click();
    await expect(gm.page.locator("#chat-log > *").last()).toContainText(`${name} tester`);
    await expect(gm.card).toContainText(label.replace(" −20", ""));
    expect(await gm.run(() => game.messages.contents.at(-1).rolls.length)).toBeGreaterThan(0);
    await reference.getByLabel("Close").click();
  }

  // Both logs have drawn the five rolls, so any second offer would be there by now.
  await expect(player.cards).toHaveCount(GAMES.length);
  await expect(offers(player)).toHaveCount(0);
  await expect(offers(gm)).toHaveCount(1);
});

test("the GM screen has the buttons that Start here names, and reads its stat block", async ({ gm }) => {
  await gm.gmScreen("Start here");
  const guide = journal(gm, "Choose your games");
  const block = await guide.locator("blockquote").innerText();
  const named = await guide.locator("strong").allInnerTexts();
  await guide.getByLabel("Close").click();

  await gm.sidebar("actors");
  await button(gm.page, "GM screen").click();
  const screen = gm.page.locator(".inc-screen");
  for (const name of ["Ask for a check", "Add to a fight", "Harm or heal", "End scene", "End session", "House rules"]) {
    expect(named).toContain(name);
    await expect(button(screen, name).first()).toBeVisible();
  }
  await button(screen, "Paste stat blocks").click();
  await gm.dialog.getByRole("textbox").fill(block);
  await expect(gm.dialog).toContainText("Characters found: 1");
  await expect(gm.dialog).not.toContainText("To check");
  await button(gm.dialog, "Create").click();
  await expect
    .poll(() => gm.run(() => game.actors.getName("Night porter")?.items.map(({ name }) => name)))
    .toEqual(["Melee", "Heavy coat", "Club"]);
});

test("Low Water plays as it is written: the set-up, every link, the Ritual and the awards", async ({ gm, join }) => {
  await gm.run(async () => {
    const player = game.users.getName("Player 1").id;
    for (const [name, pack] of [
      ["Farida Rahmani", "characters"],
      ["Nell Garside", "npcs"],
    ]) {
      const source = game.packs.get(`incarnate.incarnate-${pack}`);
      await game.actors.importFromCompendium(source, source.index.getName(name)._id);
    }
    await actor("Farida").update({ [`ownership.${player}`]: 3 });
    await actor("Nell").update({ "ownership.default": 1 });
    await game.user.update({ character: actor("Farida").id });
  });
  const nell = await gm.sheet("Nell", "lives");
  await button(nell.locator(".inc-stop", { hasText: "Josiah" }), "Take over").click();
  await gm.submit();
  await expect(nell.locator(".inc-title")).toHaveText("Josiah Thwaite");

  await gm.run(async () => {
    const [scenario] = await game.packs.get("incarnate.incarnate-scenario").getDocuments();
    await scenario.sheet.render(true);
    CONFIG.Dice.randomUniform = () => 0.95;
  });
  const pages = journal(gm, "A drought has uncovered");
  await expect(pages).toBeVisible();
  await expect(pages.locator(".broken, .inc-broken")).toHaveCount(0);
  const links = await pages.locator("[data-command]:not([data-request])").all();
  expect(links.length).toBeGreaterThan(20);
  for (const link of links) {
    const before = await gm.cards.count();
    await link.click();
    await expect(gm.cards, await link.innerText()).toHaveCount(before + 1);
  }
  await gm.call("damage", "Farida", -30);

  const player = await join("player1");
  await button(await player.sheet("Farida", "rituals"), "Psychic Eviction").click();
  await player.dialog.getByLabel("Target").selectOption({ label: "Nell Garside" });
  // Her Will of 75, less half of the 20 by which Josiah's is over 50.
  await expect(player.dialog).toContainText("65%");
  await player.submit();
  await player.dice(60);
  await button(player.card, "Will").click();
  await button(gm.card, "Apply").click();
  await expect(nell.locator("input.inc-title")).toHaveValue("Nell Garside");

  await pages.getByLabel("Close").click();
  await nell.getByLabel("Close").click();
  await gm.gmScreen("End session");
  await gm.submit();
  await expect(player.cards.filter({ hasText: "The game session ends" })).toContainText(/Farida Rahmani\s*10/);
});
