import { button, expect, row, test, type } from "./fixtures";

async function openScreen(gm) {
  await gm.sidebar("actors");
  await gm.page.getByRole("button", { name: "GM screen" }).click();
  await gm.sidebar("chat");
  return gm.page.locator(".inc-screen");
}

async function openBrowser(seat) {
  await seat.sidebar("compendium");
  await seat.page.getByRole("button", { name: "Compendium browser" }).click();
  const root = seat.page.locator(".inc-browser");
  const field = (name) => root.getByLabel(name, { exact: true });
  return { root, field, names: root.locator(".inc-name > span") };
}

test("the GM screen keeps up with the party, acts on it, and answers what waits", async ({ gm, player }) => {
  await expect(player.page.locator("#actors .inc-opener")).toHaveCount(0);
  const screen = await openScreen(gm);
  const member = (name) => screen.locator(".inc-member", { hasText: name });
  const [imogen, waiting] = [member("Imogen"), screen.locator(".inc-waiting-list")];
  await expect(screen.locator(".inc-member")).toHaveCount(4);
  await expect(member("Wren")).toContainText(/Vitality\s*6 \/ 6\s*Spite\s*3 \+ 0/);
  await expect(waiting).toContainText("Nothing waits");

  await player.dice(30, 77);
  await player.call("channel", "Imogen", "Anneke Vos", "stealth");
  await player.call("damage", "Imogen", 9);
  await expect(imogen).toContainText(/11 \/ 20[^]*Balance\s*50[^]*Channels\s*1 \/ 2[^]*Anneke Vos: 1 hour left/);
  await button(screen, "5 minutes").click();
  await expect(screen).toContainText(/Day 1\s+00:05:00[^]*55 minutes left/);

  await button(imogen, "Frailty").click();
  await gm.submit();
  await expect(imogen).toContainText(/Balance\s*40/);
  const left = await player.value("Imogen", "cp-left");
  await button(imogen, "Award").click();
  await gm.dialog.locator("[name=points]").fill("7");
  await type(gm.dialog.locator("[name=reason]"), "A good night");
  await expect.poll(() => player.value("Imogen", "cp-left")).toBe(left + 7);
  await button(screen, "Ask for a check").click();
  await type(gm.dialog.getByLabel("Attribute or Skill"), "will");
  await expect(button(player.card, "Roll")).toBeVisible();
  await expect(waiting).toContainText("Nothing waits");

  await player.dice(30, 2);
  await player.call("channel", "Imogen", "Anneke Vos", "melee");
  await expect(imogen).toContainText(/Possessed by\s*Anneke Vos/);

  // No player owns Marit, so her answer is the GM's to give.
  await gm.dice(...Array.from({ length: 7 }, () => [8, 10]));
  await gm.call("subvert", "Marit", "Sister Benedetta", 5);
  await button(waiting, "Give way").click();
  await expect(gm.card).toContainText("has the body");
  await expect(button(waiting, "Give way")).toHaveCount(0);
});

test("each game's house rules refuse bad input, are saved, and change play", async ({ gm }) => {
  const screen = await openScreen(gm);
  const builder = gm.page.locator(".inc-builder");
  const saved = (id) => gm.run((key) => game.settings.get("incarnate", key), `house-${id}`);
  for (const [name, who, field, bad, good, before, after] of [
    ["Eternal", "Marit", "starting-freebies", "lots", "21", "8 of 15", "8 of 21"],
    ["Seepage", "Nadia", "stats", "401", "200", "220 of 220", "220 of 200"],
  ]) {
    await (await gm.sheet(who)).locator("[data-value=build]").click();
    await expect(builder).toContainText(before);
    await button(screen, `House rules: ${name}`).dispatchEvent("click");
    const input = gm.dialog.locator(`[name=${field}]`);
    await type(input, bad);
    await expect(gm.dialog.getByRole("alert")).toBeVisible();
    expect(await saved(name.toLowerCase())).toEqual({});
    await type(input, good);
    await expect(builder).toContainText(after);
    await builder.locator("[data-action=close]").click();
    await expect(builder).toHaveCount(0);
  }

  await gm.dice(99, 99);
  expect((await gm.call("roll", "Maren", "reason")).degree).toBe("failure");
  await button(screen, "House rules: Facets").dispatchEvent("click");
  await type(gm.dialog.locator("[name=simple]"), "99 99");
  await expect(gm.dialog.getByRole("alert")).toContainText("22");
  await type(gm.dialog.locator("[name=simple]"), "99 ".repeat(22));
  await expect.poll(() => saved("facets")).toHaveProperty("matrix");
  expect((await gm.call("roll", "Maren", "reason")).degree).toBe("simple");
});

test("a shelf grows as it is scrolled or asked, to its last entry, and a new search starts again", async ({
  player,
}) => {
  const { root, field, names } = await openBrowser(player);
  await field("Kind").selectOption("incarnate-skill");
  await expect(names).toHaveCount(30);
  await root.getByRole("button", { name: "Show more" }).dispatchEvent("click");
  await expect(names).toHaveCount(60);
  await expect(async () => {
    await root.locator(".inc-shelf").evaluate((shelf) => shelf.scrollTo(0, shelf.scrollHeight));
    expect(await names.count()).toBe(122);
  }).toPass();
  await expect(root.getByRole("button", { name: "Show more" })).toHaveCount(0);
  await field("Search").fill("e");
  await expect(names).toHaveCount(30);
  await expect(names.first()).toBeInViewport();
});

test("the browser searches, filters, keeps secrets, and gives entries to a character", async ({ gm, player }) => {
  const { root, field, names } = await openBrowser(player);
  await field("Search").fill("zephyr");
  await expect(root).toContainText("Nothing matches.");
  await gm.run(async () => {
    for (const [name, level, system] of [
      ["Zephyr unshared", 0, {}],
      ["Zephyr concealed", 2, { concealed: true }],
      ["Zephyr cheap", 2, { cost: 5, category: "social" }],
      ["Zephyr dear", 2, { cost: 500, category: "mental" }],
    ])
      await Item.create({ name, type: "incarnate-feature", ownership: { default: level }, system });
  });
  const both = ["Zephyr cheap", "Zephyr dear"];
  await expect(names).toHaveText(both);
  const theirs = await openBrowser(gm);
  await theirs.field("Search").fill("ZEPH");
  await expect(theirs.names).toHaveCount(4);

  for (const [label, value, shown] of [
    ["Costs at least", "6", ["Zephyr dear"]],
    ["Costs at most", "5", ["Zephyr cheap"]],
  ]) {
    await field(label).fill(value);
    await expect(names).toHaveText(shown);
    await field(label).fill("");
    await expect(names).toHaveText(both);
  }
  for (const [label, value, shown] of [
    ["Game", "Orpheus", []],
    ["Kind", "Skill", []],
    ["Category", "Mental", ["Zephyr dear"]],
    // Imogen has 170 points left.
    ["Can be taken by", "Imogen Okafor", ["Zephyr cheap"]],
  ]) {
    await field(label).selectOption({ label: value });
    await expect(names).toHaveText(shown);
    await field(label).selectOption({ label: "Any" });
    await expect(names).toHaveText(both);
  }
  await expect(field("Can be taken by")).not.toContainText("Tomás");

  await field("Can be taken by").selectOption({ label: "Imogen Okafor" });
  await root.getByLabel("Add Zephyr cheap").dblclick();
  await expect.poll(() => player.names("Imogen", "feature")).toContain("Zephyr cheap");
  await expect(names).toHaveCount(0);

  await field("Search").fill("ambidex");
  await expect(names).toHaveText(["Ambidextrous"]);
  const sheet = await player.sheet("Imogen");
  await sheet.evaluate((element) => (element.style.left = "600px"));
  await row(root, "Ambidextrous").dragTo(sheet.locator(".inc-portrait"));
  await expect.poll(() => player.names("Imogen", "feature")).toContain("Ambidextrous");
  expect((await player.names("Imogen", "feature")).filter((name) => name.startsWith("Zephyr"))).toHaveLength(1);
  await expect(player.page.locator(".notification")).toHaveCount(0);
});

test("an unticked game is offered nowhere, and its characters still play", async ({ gm }) => {
  await gm.run(async () => {
    for (const id of ["orpheus", "seepage"]) await game.settings.set("incarnate", `plays-${id}`, false);
  });
  await gm.reload();
  for (const [tab, kind, kept, gone] of [
    ["actors", "Actor", "mortal", /spook|living|operative|area/],
    ["items", "Item", "eternal-power", /orpheus|seepage/],
  ]) {
    await gm.sidebar(tab);
    await button(gm.page, `Create ${kind}`).click();
    const dialog = gm.page.locator(".create");
    await expect(dialog.locator(`[data-type=${kept}]`)).toBeVisible();
    expect(await dialog.innerHTML()).not.toMatch(gone);
    await dialog.getByLabel("Close").click();
  }

  const { root, field } = await openBrowser(gm);
  await expect(gm.page.locator("#compendium")).toContainText("Eternal");
  expect(await gm.page.locator("#compendium").innerHTML()).not.toMatch(/orpheus|seepage/i);
  await expect(field("Game").locator("option")).toHaveText(["Any", "Eternal", "Facets", "Incarnate"]);
  await field("Search").fill("banshee");
  await expect(root).toContainText("Nothing matches.");
  const screen = await openScreen(gm);
  await expect(screen).toContainText("Imogen");
  await expect(screen).not.toContainText(/Orpheus|Seepage|Wren/);

  await button(await gm.sheet("Nadia"), "Dodge").click();
  await expect(gm.card).toContainText("Dodge 30");
  await expect(await gm.sheet("Wren")).toContainText("Banshee");
});

test("a printout has the past lives and no secret, even when the GM prints it", async ({ gm }) => {
  await gm.run(async () => {
    const imogen = actor("Imogen");
    await imogen.update({
      "system.gmNotes": "<p>Hush one</p>",
      "system.biography": '<p>Born in Leeds.</p><section class="secret" id="secret-1"><p>Hush two</p></section>',
    });
    await imogen.items.getName("Shy").update({ name: "Hush three", "system.concealed": true });
    await imogen.items.getName("Ysh").update({ name: "Hush four", "system.concealed": true });
    await imogen.items.getName("Anneke Vos").update({ name: "<b>Anneke</b>" });
    await imogen.update({ name: "Imogen <i>O</i>" });
    window.print = () => (window.printed = true);
  });
  await (await gm.sheet("Imogen")).locator("[data-value=print]").click();
  await gm.page.waitForFunction(() => window.printed);
  const paper = gm.page.locator(".inc-print");
  await expect(paper).toBeHidden();
  await gm.page.emulateMedia({ media: "print" });
  await expect(gm.page.locator("body > :visible")).toHaveClass(["inc-print"]);
  await expect(paper.locator("h1")).toHaveText("Imogen <i>O</i>");
  await expect(paper).toContainText("Born in Leeds.");
  await expect(paper.locator(".inc-print-chapter")).toHaveText([
    /Sadiq ibn Harun[^]*Astronomy[^]*90/,
    /<b>Anneke<\/b>[^]*Stealth[^]*80[^]*Hot-tempered/,
  ]);
  // Spelunking is the concealed life's.
  expect(await paper.innerHTML()).not.toMatch(/Hush|Spelunking|<[bi]>/);
  await gm.run(() => dispatchEvent(new Event("afterprint")));
  await expect(paper).toHaveCount(0);
});
