import { button, expect, row, test } from "./fixtures";

const d10 = (...faces) => faces.map((face) => [face, 10]);
const slider = (sheet, name) => sheet.getByRole("slider", { name, exact: true });

test("a Skill and then an Attribute roll a pool, with its odds first and each die on the card", async ({
  gm,
  player,
}) => {
  const sheet = await player.sheet("Wren");
  await button(sheet, "Occult").click();
  await button(sheet, "Wits").hover();
  // 1 − 0.7⁵
  await expect(player.page.locator("#tooltip")).toContainText(/5 dice\s*83.2% to succeed/);
  await player.dice(...d10(10, 8, 7, 3, 1, 9));
  await button(sheet, "Wits").click();
  for (const seat of [gm, player]) {
    await expect(seat.card.locator(".inc-dice")).toHaveText("10 8 7 3 1 9");
    await expect(seat.card.locator(".inc-die")).toHaveText("3");
    await expect(seat.card.locator(".inc-terms")).toHaveText(/Wits\s*3\s*Occult\s*\+2/);
  }
  await expect(sheet.locator(".inc-picked")).toHaveCount(0);

  await button(sheet, "Empathy").click();
  await button(sheet, "Presence").click({ modifiers: ["Shift"] });
  await player.dialog.getByLabel("Grief").check();
  await player.dialog.getByLabel("Spend Willpower").check();
  // Empathy 4, Presence 2, one for the specialty and three for Willpower.
  await expect(player.dialog.locator(".inc-odds-head")).toContainText("10 dice");
  await player.dice(...d10(...Array(10).fill(2)));
  await player.submit();
  await expect(player.card).toContainText("Failure");
  await expect(slider(sheet, "Willpower")).toHaveValue("6");
});

test("the GM drags a Horror onto a spook, who uses it with another's Benefit, and it is undone", async ({
  gm,
  player,
  friend,
}) => {
  await gm.drag("horrors", "Forebode", await gm.sheet("Wren"), "orpheus");
  await expect.poll(() => player.names("Wren", "horror")).toEqual(["Wail", "Forebode"]);

  await button(row(await friend.sheet("Ossie", "horrors"), "Helter Skelter"), "Offer Benefit").click();
  await friend.dialog.getByLabel("Give to").selectOption({ label: "Wren Calloway" });
  await friend.submit();
  await expect.poll(() => friend.value("Ossie", "vitality")).toBe(4);
  await expect(button(friend.card, "Apply")).toHaveCount(0);
  await button(player.card, "Apply").click();

  const sheet = await player.sheet("Wren", "horrors");
  await expect(row(sheet, "Benefit of Helter Skelter")).toBeVisible();
  await button(sheet, "Forebode").click();
  // One Vitality and a boost of two reach as far as three do: a month.
  await player.dialog.getByRole("radio", { name: /^1 Vitality Months/ }).check();
  await player.dice(...d10(8, 8, 2, 2, 2, 2, 2));
  await player.submit();
  await expect(gm.card).toContainText(/From Ossie Marchetti[^]*level 3[^]*Months/);
  await expect(slider(sheet, "Vitality")).toHaveValue("5");
  await expect(row(sheet, "Benefit of Helter Skelter")).toHaveCount(0);

  await button(player.card, "Undo").click();
  await expect(slider(sheet, "Vitality")).toHaveValue("6");
  await expect.poll(() => gm.names("Wren")).toEqual(["Benefit of Helter Skelter"]);
});

test("overspending, a banned Horror and too high a tier are refused, and the GM can override", async ({
  gm,
  player,
}) => {
  const sheet = await player.sheet("Wren", "horrors");
  await player.drag("horrors", "Congeal", sheet, "orpheus");
  await expect(player.notice).toHaveText("Congeal is banned to a Banshee.");
  expect(await player.call("add", "Wren", "pandemonium", { waive: true })).toBe(
    "Pandemonium is of tier 3, which is too high for Echo 2.",
  );
  await slider(sheet, "Vitality").fill("2");
  await expect.poll(() => player.value("Wren", "vitality")).toBe(2);
  expect(await player.call("use", "Wren", "wail", { vitality: 3, waive: true })).toBe(
    "Wren Calloway has 2 Vitality, and that costs 3.",
  );
  await expect(gm.cards).toHaveCount(0);

  await gm.drag("horrors", "Helter Skelter", await gm.sheet("Wren"), "orpheus");
  await expect(gm.dialog).toContainText("Helter Skelter is banned to a Banshee.");
  await gm.submit();
  await expect(row(sheet, "Helter Skelter").getByRole("img", { name: /banned/ })).toBeVisible();
});

test("the macro API makes a spook, rolls, uses a Horror, wounds and undoes", async ({ gm }) => {
  const values = {
    resolve: 3,
    composure: 4,
    dexterity: 3,
    wits: 2,
    manipulation: 2,
    empathy: 1,
    echo: 2,
    morality: 6,
    veil: 2,
  };
  await gm.run((given) => game.incarnate.create("spook", "Nell", given).then(Boolean), values);
  await gm.call("add", "Nell", "banshee", { choice: "wits" });
  await gm.call("add", "Nell", "hue");
  const read = (...slugs) => Promise.all(slugs.map((slug) => gm.value("Nell", slug)));
  expect(await read("vitality", "max-vitality", "spite", "defense", "willpower", "veil")).toEqual([4, 4, 4, 3, 7, 2]);

  await gm.dice(...d10(9, 2));
  expect(await gm.call("roll", "Nell", ["dexterity", "firearms"], { modifier: 2, against: 2 })).toMatchObject({
    pool: 2,
    successes: 1,
  });
  await gm.dice(...d10(8, 8));
  expect(await gm.call("use", "Nell", "wail", { vitality: 2 })).toMatchObject({ pool: 2, successes: 2 });
  await gm.call("damage", "Nell", 2);
  expect(await read("vitality", "willpower")).toEqual([3, 6]);
  await gm.run(() => game.incarnate.undo(game.messages.contents.at(-1)));
  expect(await read("vitality", "willpower")).toEqual([2, 7]);

  expect(await gm.call("roll", "Nell", ["wits", "juggling"])).toBe("Nell has no trait called “juggling”.");
  expect(await gm.call("roll", "Nell", "dexterity", { modifier: 150 })).toBe(
    "A pool may have up to 100 dice, not 153.",
  );
  expect(await gm.call("use", "Nell", "wail", { vitality: 6 })).toBe("vitality must be from 0 to 5, not 6.");
  const together = () => game.incarnate.request([actor("Imogen"), actor("Nell")], "strength", { together: true });
  await expect(gm.run(together)).rejects.toThrow("Nell belongs to another game.");
  expect(await gm.call("shiftBalance", "Nell", 5)).toBe("Nell cannot do that.");
  expect(await gm.call("add", "Nell", "behemoth")).toMatch(/^No compendium entry/);
  expect(await gm.run(() => game.incarnate.rules.poolChance(0, 1))).toBeCloseTo(0.1, 12);
});

test("a fight keeps its initiative, highest first, in turns of three seconds that end a Stain", async ({
  gm,
  friend,
}) => {
  await gm.dice(...d10(9, 2));
  await gm.run(async () => {
    const combat = await Combat.create({ active: true });
    await combat.createEmbeddedDocuments(
      "Combatant",
      ["Ossie", "Wren"].map((name) => ({ actorId: actor(name).id })),
    );
    await combat.startCombat();
  });
  const order = () => gm.run(() => game.combat.turns.map(({ name, initiative }) => `${name} ${initiative}`));
  await expect.poll(order).toEqual(["Ossie Marchetti 14", "Wren Calloway 9"]);

  await button(await friend.sheet("Ossie", "horrors"), "Brutish").click();
  await friend.dice(...d10(4));
  await friend.submit();
  await expect.poll(() => gm.value("Ossie", "strength")).toBe(6);
  await expect.poll(() => gm.value("Ossie", "spite-points")).toBe(1);

  await gm.run(() => game.combat.nextRound().then(Boolean));
  await expect.poll(() => friend.value("Ossie", "strength")).toBe(4);
  expect(await gm.run(() => game.time.worldTime)).toBe(3);
  expect(await order()).toEqual(["Ossie Marchetti 14", "Wren Calloway 9"]);
});

test("a click on a Health box worsens it, and the clock heals it", async ({ gm, friend }) => {
  const sheet = await friend.sheet("Ossie");
  await button(sheet, "Return to body").click();
  await button(sheet, "Health box 1: None").click();
  await button(sheet, "Health box 1: Bashing").click();
  await button(sheet, "Health box 2: None").click();
  await expect(button(sheet, "Health box 2: Bashing")).toBeVisible();
  await expect.poll(() => gm.names("Ossie")).toContain("Injured");
  await gm.run(() => game.time.advance(15 * 60));
  await expect(button(sheet, "Health box 2: None")).toBeVisible();
  await expect(button(sheet, "Health box 1: Lethal")).toBeVisible();
});

test("a GM asks spooks for a pool, and writes a Horror with forms", async ({ gm, player }) => {
  await gm.gmScreen("Ask for a check");
  await gm.dialog.getByLabel("Attribute or Skill").fill("Wits + composure");
  await gm.submit();
  await expect(player.card).not.toContainText("Imogen");
  await player.dice(...d10(8, 2, 2, 2, 2, 2, 2));
  await button(player.card, "Roll").click();
  await expect(gm.cards.first()).toContainText(/Wren Calloway\s*1\s*Success/);

  const sheet = await gm.sheet("Wren", "horrors");
  await sheet.locator("[data-type=orpheus-horror]").click();
  await gm.dialog.getByLabel("Name").fill("Cold Spot");
  await gm.submit();
  const horror = await gm.itemSheet("Wren", "Cold Spot", "rules");
  await horror.locator("[data-value=steps]").click();
  await gm.dialog.getByLabel("What happens").fill("Chill");
  await gm.dialog.getByLabel("Rolls the sum of").fill("Presence + Occult");
  await gm.dialog.getByLabel("A die more for each level").check();
  await gm.submit();
  await button(horror, "Result").click();
  await gm.dialog.getByLabel("Result").selectOption("Bashing damage");
  await gm.dialog.getByLabel("Who").selectOption("The target");
  await gm.dialog.getByLabel("Added to the amount").selectOption("Plus the successes");
  await gm.dialog.getByLabel("Success", { exact: true }).check();
  await gm.submit();
  await expect(horror).toContainText(/Presence \+ Occult[^]*Success → The target: Bashing damage\. Plus the successes/);

  await gm.dice(...d10(8, 9, 2, 2, 2, 2));
  await gm.run(() =>
    game.incarnate.use(actor("Wren"), "cold-spot", { vitality: 1, target: actor("Porter") }).then(Boolean),
  );
  await gm.run(() =>
    Promise.all([actor("Wren").items.getName("Cold Spot").sheet.close(), actor("Wren").sheet.close()]).then(Boolean),
  );
  await button(gm.card, "Apply").click();
  await expect.poll(() => gm.value("Porter", "health")).toBe(5);
});

test("a player builds a spook from drops, and every button on the sheet gives a card", async ({ gm, player }) => {
  await gm.run(() =>
    Actor.create({ name: "Nell", type: "spook", ownership: { default: 3 }, system: { echo: 4 } }).then(Boolean),
  );
  const sheet = await player.sheet("Nell");
  await player.drag("shades", "Haunter", sheet, "orpheus");
  await player.submit();
  await expect(slider(sheet, "Dexterity")).toHaveValue("2");
  await player.drag("laments", "Skimmer", sheet, "orpheus");
  await expect.poll(() => player.names("Nell")).toEqual(["Projected"]);
  expect(await player.names("Nell", "horror")).toEqual(["Inhabit"]);

  await player.call("add", "Nell", "wisp");
  expect(await player.names("Nell", "shade")).toEqual(["Wisp"]);
  await player.run(() => game.incarnate.undo(game.messages.contents.at(-1)));
  expect([await player.names("Nell", "shade"), await player.names("Nell", "horror")]).toEqual([
    ["Haunter"],
    ["Inhabit"],
  ]);

  await gm.call("damage", "Wren", 1);
  await gm.run(() => actor("Wren").update({ "ownership.default": 2 }).then(Boolean));
  const asking = ["Manifest", "Donate", "Dead-eyes", "Soulseeker", "Tap Spite", "Sin", "Gain a Stain"];
  const names = [
    "Pass through",
    "Burn",
    "Virtue",
    "Struck by matter",
    "Vice",
    ...asking,
    "Ripcord",
    "Rest",
    "Stop resting",
    "Project",
  ];
  await sheet.locator(".inc-tab[data-tab=horrors]").click();
  for (const name of names) {
    const before = await player.cards.count();
    // The last card's redraw may move the buttons between aiming and clicking.
    await button(sheet, name).dispatchEvent("click");
    if (name === "Donate") await player.dialog.getByLabel("Give to").selectOption({ label: "Wren Calloway" });
    if (asking.includes(name)) await player.submit();
    await expect(player.cards, name).toHaveCount(before + 1);
  }
  expect(await player.names("Nell", "stain")).toHaveLength(1);
});

test("every mode of every Horror opens its dialog and posts a card that can be read", async ({ gm, generation }) => {
  test.skip(generation === 13, "The rules and markup are the same on both.");
  test.slow();
  const names = await gm.run(async () => {
    const horrors = await game.packs.get("incarnate.orpheus-horrors").getDocuments();
    const items = horrors.map((horror) => horror.toObject());
    await Actor.create({ name: "Legion", type: "spook", system: { echo: 10, fixedVitality: 30 }, items });
    return horrors.map(({ name }) => name);
  });
  const sheet = await gm.sheet("Legion", "horrors");
  for (const name of names) {
    const modes = await gm.run(
      (horror) =>
        Object.entries(actor("Legion").items.getName(horror).system.steps).flatMap(([key, { during }]) =>
          during ? [] : key,
        ),
      name,
    );
    for (const mode of modes) {
      const before = await gm.cards.count();
      await gm.run(() => void (window.applied = new Promise((resolve) => Hooks.once("incarnate.roll", resolve))));
      await sheet.locator(".inc-rolls", { hasText: name }).first().click();
      if (modes.length > 1) await gm.dialog.getByLabel("Mode").selectOption(mode);
      await gm.submit();
      await expect(gm.cards, `${name}: ${mode}`).toHaveCount(before + 1);
      await expect(gm.card.locator(".inc-card-head")).toContainText(name);
      await expect(gm.card).not.toContainText(/[{}]|undefined|NaN/);
      // Nothing that one mode did may stand in the way of the next.
      await gm.run(() => applied.then(() => game.incarnate.undo(game.messages.contents.at(-1))).catch(String));
    }
  }
});
