import { button, expect, MODES, row, test } from "./fixtures";

test("one click on a Skill is one write, and both see the card", async ({ gm, player, host }) => {
  const sheet = await player.sheet("Imogen");
  await player.dice(14);
  await button(sheet, "Computer").dblclick();
  for (const { card } of [player, gm]) {
    await expect(card).toContainText(/14\s+Computer 50\s+Excellent\s+Computer\s+40\s+Technophile\s+\+10/);
    await expect(card.locator(".inc-marker")).toHaveAttribute("style", "left: 13.5%");
  }
  expect(host.writes).toHaveLength(1);
  expect(await gm.run(() => game.messages.contents[0].rolls.map(({ formula, total }) => [formula, total]))).toEqual([
    ["1d100", 14],
  ]);
});

test("the keyboard shows the odds, and rolls", async ({ player }) => {
  const sheet = await player.sheet("Imogen");
  await sheet.getByRole("textbox", { name: "Endurance" }).focus();
  await player.page.keyboard.press("Tab");
  await expect(player.page.getByRole("tooltip")).toContainText(
    /Perception 70\s+70% to succeed\s+Feat\s+7%\s+01–07\s+Excellent\s+14%\s+08–21/,
  );
  await player.page.keyboard.press("Enter");
  await expect(player.card).toContainText("Perception 70");
});

test("each roll mode shows the result only to those who may see it", async ({ gm, player, friend }) => {
  const sheet = await player.sheet("Imogen");
  const seers = { blind: [gm], gm: [gm, player], self: [player], public: [gm, player, friend] };
  for (const [index, [mode, seeing]] of Object.entries(seers).entries()) {
    await player.mode(MODES[mode]);
    await player.dice(3);
    await button(sheet, "Research").click();
    for (const seat of [gm, player, friend]) {
      await expect(seat.cards).toHaveCount(index + 1);
      const shown = await seat.page.locator(".chat-message").last().innerHTML();
      expect(/feat|Research|>03</i.test(shown), mode).toBe(seeing.includes(seat));
    }
  }
  await player.mode(MODES.blind);
  await player.dice(3);
  expect(await player.call("roll", "Imogen", "research")).toEqual({});
});

test("Shift-click opens a dialog whose odds follow each choice", async ({ gm, player }) => {
  const sheet = await player.sheet("Imogen");
  const { dialog } = player;
  const odds = dialog.locator(".inc-odds-head strong");
  await player.target("Guard 1");
  await button(sheet, "Charisma").click({ modifiers: ["Shift"] });
  await expect(odds).toHaveText("Charisma 50");
  await dialog.getByLabel("Modifier").fill("lots");
  await player.submit();
  await expect(dialog).toContainText("“lots” is not one");
  await dialog.getByLabel("Modifier").fill("+20");
  await expect(odds).toHaveText("Charisma 70");
  await dialog.getByLabel("Resisting trait").selectOption("agility");
  await expect(dialog.getByLabel("Resisted by")).toHaveValue("60");
  await dialog.getByLabel("Supported by").fill("80");
  await dialog.getByLabel("Helpers’ ratings").fill("60%, 30");
  await dialog.getByLabel("Ten people listening").selectOption("2");
  await dialog.getByLabel("Roll mode").selectOption("blind");
  await expect(odds).toHaveText(`Charisma ${70 - 5 + 15 + 5 - 10 - 10}`);
  await player.submit();
  await expect(gm.card).toContainText(/Charisma 65[^]*Resisted by Guard 1’s Agility 60\s+−5/);
  await expect(player.card).toContainText("hidden from you");
});

test("a setting swaps click and Shift-click, and the dialog rolls a Skill untrained", async ({ player }) => {
  await player.sidebar("settings");
  await button(player.page, "Ask before rolling").click();
  await player.sidebar("chat");
  const sheet = await player.sheet("Imogen");
  await button(sheet, "Stealth").click({ modifiers: ["Shift"] });
  await expect(player.card).toContainText("Stealth 35");
  await button(sheet, "Occult").click();
  await player.dialog.getByLabel("Roll it untrained").check();
  await player.submit();
  await expect(player.card).toContainText("Occult 55");
});

test("a hotbar macro rolls for the token that it came from, and says when its item or actor is gone", async ({
  gm,
}) => {
  await gm.run(() => actor("Guard 2").update({ "system.attributes.will": 85 }).then(Boolean));
  const sheet = await gm.sheet("Guard 2", "gear");
  const slot = (number) => gm.page.locator(`[data-slot="${number}"]`);
  await row(sheet, "Will").dragTo(slot(1));
  await expect(slot(1).locator("img")).toBeVisible();
  await row(sheet, "Club").dragTo(slot(2));
  await slot(1).click();
  await expect(gm.card).toContainText("Will 85");

  await gm.run(() => actor("Guard 2").items.getName("Club").delete().then(Boolean));
  await slot(2).click();
  await expect(gm.notice).toHaveText("Guard 2 no longer has that item.");
  await gm.run(() => game.scenes.contents[0].tokens.getName("Guard 2").delete().then(Boolean));
  await slot(1).click();
  await expect(gm.notice).toHaveText("That character is no longer in this world.");
});
