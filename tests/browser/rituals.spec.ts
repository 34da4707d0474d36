import { button, expect, row, test } from "./fixtures";

const step = (seat, index, card = 0) => seat.cards.nth(card).locator(".inc-offer").nth(index);

test("a ritual between two players' characters is rolled by each in turn, outlasts a reload, and is undone", async ({
  player,
  friend,
}) => {
  await player.call("add", "Imogen", "deconstruct-destiny");
  await friend.call("shiftBalance", "Tomás", 20);
  await friend.run(() => game.messages.contents[0].delete().then(Boolean));
  await button(await player.sheet("Imogen", "rituals"), "Deconstruct Destiny").click();
  await player.dialog.getByLabel("Target").selectOption({ label: "Tomás Reyes" });
  // Untrained Meditation is Will 55 − 25. Untrained Debate is Intelligence 80 − 25, less 2 for that Will.
  await expect(player.dialog).toContainText("15.9% that every needed check succeeds");
  await player.submit();

  await expect(step(player, 0)).toContainText("Waiting: Tomás Reyes");
  await expect(step(player, 1).getByRole("button")).toHaveCount(0);
  await friend.dice(30);
  await step(friend, 0).getByRole("button").click();
  await expect(step(player, 0)).toContainText("Basic");
  await player.reload();
  await player.dice(25);
  await step(player, 1).getByRole("button").click();
  await expect(friend.card).toContainText(/Debate 53\s+Good/);
  expect(await friend.value("Tomás", "balance")).toBe(70);
  await button(friend.card, "Apply").click();
  await friend.call("shiftBalance", "Tomás", -30);
  expect(await player.value("Tomás", "balance")).toBe(50);

  await button(friend.cards.first(), "Undo every step").click();
  await expect.poll(() => player.value("Tomás", "balance")).toBe(70);
});

test("a ritual stops at a failed step, and can be abandoned", async ({ player }) => {
  await player.call("add", "Imogen", "dredge-the-great-river");
  for (let times = 0; times < 2; times++) await player.call("use", "Imogen", "dredge-the-great-river");
  await player.dice(40);
  await step(player, 0).getByRole("button").click();
  await expect(player.card).toContainText("It needed Good or better.");
  await expect(player.cards.first().getByRole("button")).toHaveCount(0);
  await button(player.cards.nth(1), "Abandon").click();
  await expect(player.cards.nth(1)).toContainText("Abandoned");
  await expect(player.cards.nth(1).getByRole("button")).toHaveCount(0);
});

test("what a ritual makes is kept on the sheet and used from there", async ({ gm }) => {
  await gm.call("add", "Imogen", "flux-battery");
  await gm.call("use", "Imogen", "flux-battery", { life: "Ysh", trait: "tracking", built: true });
  await gm.dice(30, 77);
  await step(gm, 0).getByRole("button").click();
  await expect.poll(() => gm.names("Imogen")).toHaveLength(1);
  expect(await gm.value("Imogen", "tracking")).toBe(0);

  await button(row(await gm.sheet("Imogen", "effects"), "until ended"), "Use").click();
  await gm.dialog.getByLabel("Target").selectOption({ label: "Tomás Reyes" });
  await gm.submit();
  await step(gm, 0, 2).getByRole("button").click();
  await expect(gm.cards).toHaveCount(4);
  for (const apply of await button(gm.card, "Apply").all()) await apply.click();
  await expect.poll(() => gm.value("Tomás", "tracking")).toBe(80);
  expect(await gm.names("Imogen")).toEqual([]);
});

test("a GM builds Brand of Justice from a blank item, with forms alone", async ({ gm }) => {
  const sheet = await gm.sheet("Tomás", "rituals");
  const { dialog } = gm;
  await button(sheet, "New").click();
  await dialog.getByLabel("Name").fill("Iron Verdict");
  await gm.submit();
  const item = gm.page.locator(".inc-entry");
  await button(item, "Details").click();
  await item.getByLabel("Target").selectOption("other");
  await button(item, "Rules").click();
  await button(item, "New").first().click();
  await dialog.getByLabel("What happens").fill("Press the iron");
  await dialog.getByLabel("Rolls the best of").fill("Strength");
  await dialog.getByLabel("Resisted by").selectOption("target");
  await dialog.getByLabel("Resisting trait").fill("Balance");
  await gm.submit();
  await item.getByLabel(/^Result:/).click();
  await dialog.getByLabel("Result").selectOption("stigma");
  await dialog.getByLabel("Who").selectOption("target");
  await dialog.getByLabel("Success").check();
  await gm.submit();
  await expect(item).toContainText(
    /The caster rolls Strength. Resisted by the target’s Balance[^]*Success → The target: Gains a Stigma/,
  );
  await item.getByLabel("Close").click();

  await gm.call("shiftBalance", "Imogen", 30);
  await gm.run(() => game.incarnate.use(actor("Tomás"), "iron-verdict", { target: actor("Imogen") }).then(Boolean));
  await gm.dice(60);
  await step(gm, 0, 1).getByRole("button").click();
  await expect(gm.card).toContainText(/Strength 60\s+Basic/);
  await button(gm.card, "Apply").click();
  await expect.poll(() => gm.names("Imogen", "mark")).toEqual(["Stigma: Iron Verdict"]);
});
