import { button, expect, row, test, type } from "./fixtures";

const spentOn = async (sheet) => Number(await sheet.locator(".inc-spent").textContent());

test("the GM drags a Feature and a Ritual onto a player's character, and the points change for both", async ({
  gm,
  player,
}) => {
  const [sheet, theirs] = [await gm.sheet("Imogen"), await player.sheet("Imogen", "features")];
  const before = await spentOn(sheet);
  await gm.drag("features", "Behemoth", sheet);
  await expect(theirs.locator(".inc-spent")).toHaveText(`${before + 50}`);
  await expect(row(theirs, "Behemoth")).toContainText("50 CP");
  await expect(row(theirs, "Strength").locator(".inc-current")).toHaveText("50");
  await gm.drag("rituals", "Surge Shield", sheet);
  await expect(theirs.locator(".inc-left")).toHaveText(`${1000 - before - 80}`);

  await gm.drag("features", "Behemoth", sheet);
  await expect(gm.notice).toHaveText("Imogen Okafor has Behemoth already.");
});

test("a drop asks for side, level and choice, and prices them", async ({ player }) => {
  const sheet = await player.sheet("Imogen", "features");
  await player.drag("features", "Reputation", sheet);
  await player.dialog.getByLabel("Level").selectOption("-2");
  await expect(player.dialog).toContainText("Gives 30 CP");
  await player.submit();
  await expect(row(sheet, "Reputation")).toContainText(/Level −2[^]*−30 CP/);

  await player.drag("features", "Phobia", sheet);
  await player.submit();
  await expect(player.dialog).toContainText("cannot be empty");
  await player.dialog.getByRole("textbox").fill("deep water");
  await expect(player.dialog).toContainText("has this already: Level 2");
  await player.submit();
  await expect(row(sheet, "Phobia")).toContainText("Level 3, Deep water");
});

test("a drop of the wrong kind, or by a reader, says why and changes nothing", async ({ gm, player, host }) => {
  const guard = await gm.sheet("Guard 1");
  await gm.drag("rituals", "Surge Shield", guard);
  await expect(gm.notice).toHaveText("Surge Shield is for Incarnates, and Guard 1 is a mortal.");
  await gm.sidebar("journal");
  await button(gm.page, "The sealed gallery").dragTo(guard.locator(".inc-banner"));
  await expect(gm.notice).toContainText("is not something that");
  await player.drag("features", "Tall", await player.sheet("Tomás"));
  await expect(player.notice).toHaveText("You cannot edit Tomás Reyes.");
  expect(host.writes).toEqual([]);
});

test("a bad number is refused with its reason and the old one stays", async ({ player, host }) => {
  const sheet = await player.sheet("Imogen");
  const strength = sheet.getByRole("textbox", { name: "Strength" });
  for (const [typed, reason] of [
    ["400", "must be from 0 to 100, not 400"],
    ["strong", "“strong” is not one"],
    ["", "needs a whole number"],
  ]) {
    await type(strength, typed);
    await expect(player.notice).toContainText(reason);
    await expect(strength).toHaveValue("40");
  }
  await type(sheet.getByLabel("Name"), " ");
  await expect(player.notice).toHaveText("Name cannot be empty.");
  expect(host.writes).toEqual([]);

  await type(strength, " +65% ");
  await expect(sheet.locator(".inc-figures")).toContainText("Damage+3");
});

test("every input survives a reload, and a bonus is never stored", async ({ friend }) => {
  let sheet = await friend.sheet("Tomás");
  const typed = {
    Name: "Tom",
    "Who are they, in a line?": "A <b>medic",
    Endurance: "70",
    "Hit points": "19",
    Balance: "62",
    "First Aid": "60",
    "Character points": "1100",
  };
  for (const [name, text] of Object.entries(typed)) await type(sheet.getByRole("textbox", { name, exact: true }), text);
  await button(sheet, "Story").click();
  const biography = sheet.locator("[name='system.biography']");
  await biography.getByLabel("Edit text").click();
  await friend.page.keyboard.type("Born twice.");
  await biography.getByLabel("Save text").click();
  await expect.poll(() => friend.run(() => actor("Tom").system.biography)).toBe("Born twice.");

  await friend.reload();
  sheet = await friend.sheet("Tom");
  for (const [name, text] of Object.entries(typed))
    await expect(sheet.getByRole("textbox", { name, exact: true })).toHaveValue(text);
  expect(await friend.value("Tom", "endurance")).toBe(80);
});

test("typing, the tab and open rows outlast another user's edit", async ({ gm, player }) => {
  const sheet = await player.sheet("Imogen", "story");
  await sheet.locator("[name='system.biography']").getByLabel("Edit text").click();
  await player.page.keyboard.type("Unsaved. ");
  await button(sheet, "Features").click();
  await button(sheet, "Shy").click();
  const concept = sheet.getByLabel("Who are they");
  await concept.fill("Half tped");
  for (let step = 0; step < 3; step++) await concept.press("ArrowLeft");

  await gm.run(() => actor("Imogen").update({ "system.attributes.will": 70 }).then(Boolean));
  await expect(sheet.getByRole("textbox", { name: "Will" })).toHaveValue("70");
  await player.page.keyboard.type("y");
  await expect(concept).toHaveValue("Half typed");
  await expect(row(sheet, "Shy").locator(".inc-unfolded")).toBeVisible();
  await expect(sheet.locator("[contenteditable]")).toContainText("Unsaved.");
});

test("Skills can be searched, rolled untrained, learned and invented", async ({ player }) => {
  const sheet = await player.sheet("Imogen");
  const search = sheet.getByRole("searchbox");
  await search.fill("ARCH");
  await expect(sheet.locator("[data-tab=skills] .inc-name > span")).toHaveText([
    "Archaeology",
    "Research",
    "Archery",
    "Architecture",
  ]);
  await button(sheet, "Archery").click();
  await expect(player.card).toContainText("Archery 30");

  await search.fill("language: old norse");
  await button(sheet, "Learn").click();
  await player.submit();
  await expect.poll(() => player.value("Imogen", "language:old-norse")).toBe(25);

  await search.fill("Bookbinding");
  await button(sheet, "New").click();
  await player.dialog.getByLabel("Limiting Attribute").selectOption("agility");
  await player.dialog.getByLabel("Rating").fill("60");
  await player.submit();
  await expect(sheet.locator(".inc-points")).toContainText("Bookbinding is above its limit, Agility 55.");
  await player.run(() => actor("Imogen").items.getName("Bookbinding").update({ name: "Reliure" }).then(Boolean));
  expect(await player.value("Imogen", "bookbinding")).toBe(60);
});

test("GM notes reach no player, and limited access shows the public face alone", async ({ gm, player, friend }) => {
  await expect(await gm.sheet("Imogen")).toContainText("one of a pair");
  expect(await (await player.sheet("Imogen")).innerHTML()).not.toContain("one of a pair");
  const limited = await friend.sheet("Imogen");
  await expect(limited).toContainText("A quiet woman");
  expect(await limited.innerHTML()).not.toMatch(/astrolabe|Strength|Museum|Shy/);
});

test("an observer can look around and cannot edit", async ({ gm, friend }) => {
  await gm.run(() => actor("Imogen").update({ "ownership.default": 2 }).then(Boolean));
  const sheet = await friend.sheet("Imogen", "features");
  await button(sheet, "Shy").click();
  await expect(sheet.locator(".inc-unfolded")).toBeVisible();
  await expect(sheet.getByRole("textbox", { name: "Will" })).toBeDisabled();
});

test("names stay text on sheets, cards, tooltips, notices and macros", async ({ gm }) => {
  const name = `<b id="leak">"'\${x} {{y}} @UUID[Actor.z]{w} $&`;
  await gm.run(async (odd) => {
    const imogen = actor("Imogen");
    await imogen.updateEmbeddedDocuments(
      "Item",
      ["Computer", "Technophile"].map((old) => ({ _id: imogen.items.getName(old).id, name: odd })),
    );
    await imogen.update({ name: odd });
  }, name);
  const sheet = await gm.sheet("Imogen Okafor");
  await row(sheet, name).dragTo(gm.page.getByLabel("Slot 1", { exact: true }));
  await gm.page.locator("#hotbar img").click();
  await expect(gm.card.locator(".inc-terms")).toContainText(`${name} +10`);
  await row(sheet, name).locator(".inc-name").hover();
  await expect(gm.page.getByRole("tooltip")).toContainText(name);
  await gm.drag("features", "Shy", sheet);
  await expect(gm.notice).toContainText(name);
  await expect(gm.page.locator("#leak")).toHaveCount(0);
});

test("every compendium entry opens", async ({ gm }) => {
  const broken = await gm.run(async () => {
    const found = [];
    for (const pack of game.packs.filter(({ documentName }) => documentName === "Item")) {
      for (const { sheet, name } of await pack.getDocuments()) {
        await sheet.render({ force: true });
        if (sheet.element.querySelector(".broken") || /undefined|NaN|\[object|@UUID/.test(sheet.element.textContent))
          found.push(name);
        await sheet.close();
      }
    }
    return found;
  });
  expect(broken).toEqual([]);
});
