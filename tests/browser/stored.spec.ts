import { readFileSync } from "node:fs";
import { expect, row, test, type } from "./fixtures";

/** A world as format 1 saved it. It never changes: every later release must open it whole. */
const saved = () => JSON.parse(readFileSync(new URL("worlds/format-1.json", import.meta.url), "utf8"));

const actorIn = (world, name) => world.Actor.find((each) => each.name.startsWith(name));

test("a world of format 1 opens whole, with no write", async ({ host, join, system }) => {
  test.slow();
  const { world, values, entries } = saved();
  Object.assign(host.world, structuredClone(world));
  const gm = await join("gm");

  const loaded = await gm.run(() => ({
    Actor: game.actors.map((each) => each.toObject()),
    Item: game.items.map((each) => each.toObject()),
    ChatMessage: game.messages.map((each) => each.toObject()),
    Combat: game.combats.map((each) => each.toObject()),
    Macro: game.macros.map((each) => each.toObject()),
  }));
  for (const [name, documents] of Object.entries(loaded)) expect(documents).toMatchObject(world[name]);
  for (const name of ["Actor", "Item"])
    expect(new Set(world[name].map((each) => each.type))).toEqual(
      new Set(Object.keys(system.manifest.documentTypes[name])),
    );

  for (const [name, slug, value] of values)
    expect([name, slug, await gm.value(name, slug)]).toEqual([name, slug, value]);
  const unreadable = await gm.run(async () => {
    const names = [];
    for (const document of [...game.actors, ...game.items, actor("Guard 1")]) {
      const sheet = await document.sheet.render({ force: true });
      if (sheet.element.querySelector(".inc-damaged")) names.push(document.name);
      await sheet.close();
    }
    return names;
  });
  expect(unreadable).toEqual([]);
  await expect(gm.cards).toHaveCount(world.ChatMessage.filter((message) => message.type === "card").length);
  await expect(gm.cards.filter({ hasText: "cannot be read" })).toHaveCount(0);
  expect(host.writes).toEqual([]);

  // Links and slugs that a world may hold.
  const shipped = Object.entries(system.packs).flatMap(([pack, documents]) =>
    documents.map(({ _id, system: data }) =>
      [pack.replace("incarnate.", ""), _id, data?.slug].filter(Boolean).join(" "),
    ),
  );
  expect(entries.filter((entry) => !shipped.includes(entry))).toEqual([]);

  // An old card still undoes, and an old macro still rolls.
  await gm.run(() => game.incarnate.undo(game.messages.find(({ system: card }) => card.action?.kind === "harm")));
  expect(await gm.value("Ada", "hp")).toBe(await gm.value("Ada", "max-hp"));
  await gm.run(() => game.macros.contents[0].execute());
  await expect(gm.card).toContainText("Will");
});

test("a world of a newer format says so, and nothing is written", async ({ host, join }) => {
  const { world } = saved();
  world.Setting.find(({ key }) => key === "incarnate.format").value = "2";
  // By now, effects would have ended and days passed.
  world.Setting[0].value = "900000";
  Object.assign(host.world, world);
  const gm = await join("gm");
  await expect(gm.notice).toContainText("saved by a newer release");

  const sheet = await gm.sheet("Ada");
  await type(sheet.getByLabel("Will", { exact: true }), "70");
  await row(sheet, "Strength").locator(".inc-name").click();
  expect(await gm.call("damage", "Ada", 3)).toContain("saved by a newer release");
  expect(await gm.run(() => game.incarnate.create("mortal", "New").catch(({ message }) => message))).toContain(
    "newer release",
  );
  await gm.run(() => actor("Ada").items.contents[0].delete());
  await gm.run(() => game.combat.nextRound());
  expect(host.writes).toEqual([]);
});

test("damaged documents take down neither their sheets nor the world", async ({ host, join }) => {
  const { world } = saved();
  const ada = actorIn(world, "Ada");
  actorIn(world, "Porter").system.size = "enormous";
  ada.items.find((item) => item.type === "incarnate-skill" && !item.system.life).system.limit = "luck";
  world.ChatMessage[0].system.outcome = { parts: 7 };
  for (const actor of world.Actor) {
    actor.system.receipts.bad = { order: "first", counts: [null] };
    actor.system.ledger.bad = { points: "many" };
  }
  const state = { channel: { life: 5, borrowed: { features: 3 } } };
  ada.effects.push({ _id: "damagedeffect000", name: "Garbled", type: "timed", system: { state } });
  Object.assign(host.world, world);

  const gm = await join("gm");
  await expect(gm.notice).toContainText("could not be read, and are hidden: 2");
  await expect(gm.cards.first()).toContainText("cannot be read");
  const damaged = await gm.run(async () => {
    const names = [];
    for (const each of game.actors) {
      const sheet = await each.sheet.render({ force: true });
      if (sheet.element.querySelector(".inc-damaged")) names.push(each.name);
      await sheet.close();
    }
    return names;
  });
  expect(damaged).toEqual(["Ada"]);
  await gm.gmScreen("End scene");
  await expect(gm.cards.filter({ hasText: "The scene ends" })).toHaveCount(1);

  expect(await gm.call("damage", "Ada", 1)).toMatch(/stored on Ada cannot be read/);
  await gm.run(() => actor("Ada").update({ "system.concept": "Still here" }).then(Boolean));
  const copy = { ...ada, name: "Spare", items: ada.items.filter(({ system }) => system.limit !== "luck") };
  expect(await gm.run(async (data) => (await Actor.create(data)).name, copy)).toBe("Spare");

  const sheet = await gm.sheet("Ada");
  await sheet.getByLabel("End: Garbled").click();
  await expect(sheet.getByLabel("Will", { exact: true })).toHaveValue("60");
  expect(actorIn(host.world, "Ada").system.ledger.bad).toEqual({ points: "many" });
  expect(actorIn(host.world, "Porter").system.size).toBe("enormous");
});
