// Faults of applying and undoing cards: together, twice, and cut off half way.
import { cardOf, CAST, equip, reload, seatAll, setStage, settle, spend } from "./faults-cast";
import { expect, test } from "./fixtures";

test.describe.configure({ timeout: 120_000 });
test.use({ actionTimeout: 30_000 });

test("a card counts once however it is clicked, two both count, and Undo takes back only its own", async ({
  host,
  join,
}) => {
  setStage(host, "player1");
  const seats = await seatAll(join, "gm", "player1");
  const [gm, player] = seats;
  for (const member of CAST) {
    const { who, meter, type } = member;
    const uuid = await gm.run((name) => actor(name).uuid, who);
    const start = await gm.value(who, meter);
    const cards = [await spend(gm, member), await spend(gm, member)];
    async function together(verb, [mine, theirs], spent) {
      const buttons = [cardOf(gm, mine), cardOf(player, theirs)].map((card) =>
        card.locator(`[data-${verb}="${uuid}"]`),
      );
      const twice = (element) =>
        [1, 2].forEach((detail) => element.dispatchEvent(new MouseEvent("click", { bubbles: true, detail })));
      await settle(...seats);
      await Promise.all([host.together(2), ...buttons.map((each) => each.evaluate(twice))]);
      await settle(...seats);
      for (const seat of seats) await expect.poll(() => seat.value(who, meter), `${type} ${verb}`).toBe(start - spent);
    }
    await together("undo", [cards[0], cards[0]], 1);
    await together("apply", [cards[0], cards[0]], 2);
    await together("undo", cards, 0);
    await together("apply", cards, 2);
  }
});

test("two users who apply or undo a card with an effect together make or end it once, with no error", async ({
  host,
  join,
}) => {
  setStage(host, "player1");
  const seats = await seatAll(join, "gm", "player1");
  const [gm] = seats;
  host.delay = 50;
  for (const { who, type } of CAST) {
    const id = await gm.run(async (name) => {
      const changes = [
        {
          actor: actor(name).uuid,
          name,
          changes: [{ kind: "effect", name: "Marked", img: actor(name).img, system: {} }],
        },
      ];
      return (await ChatMessage.create({ type: "card", system: { outcome: { title: "Mark", parts: [], changes } } }))
        .id;
    }, who);
    for (const [verb, marks] of [
      ["apply", 1],
      ["undo", 0],
    ]) {
      const buttons = seats.map((seat) => cardOf(seat, id).locator(`[data-${verb}]`));
      await Promise.all([host.together(2), ...buttons.map((each) => each.dispatchEvent("click"))]);
      await settle(...seats);
      expect(
        (await gm.names(who)).filter((name) => name === "Marked"),
        type,
      ).toHaveLength(marks);
    }
  }
});

test("two users who end the same effect from its sheet together see no error", async ({ gm, host, player }) => {
  const boon = { name: "Boon", type: "timed" };
  await gm.run((data) => actor("Imogen").createEmbeddedDocuments("ActiveEffect", [data]).then(Boolean), boon);
  const seats = await Promise.all([gm, player].map(equip));
  const sheets = await Promise.all(seats.map((seat) => seat.sheet("Imogen", "effects")));
  await Promise.all([host.together(2), ...sheets.map((sheet) => sheet.getByLabel("End: Boon").click())]);
  await settle(...seats);
  for (const seat of seats) expect([await seat.names("Imogen"), await seat.run(() => notices())]).toEqual([[], []]);
});

test("two users who buy the same level together pay for it once", async ({ host, join }) => {
  setStage(host, "player1");
  const seats = await seatAll(join, "gm", "player1");
  const [gm] = seats;
  for (const [who, trait, step] of [
    ["Imogen", "channel", 5],
    ["Wren", "wits", 1],
    ["Maren", "mus", 1],
  ]) {
    const state = async () => [
      await gm.value(who, trait),
      await gm.run((name) => Object.keys(actor(name).system.ledger).length, who),
    ];
    const award = { "system.ledger.dues": { at: 1, reason: "Dues", points: 500, account: "" } };
    await gm.run(([name, row]) => actor(name).update(row).then(Boolean), [who, award]);
    await settle(...seats);
    const [level, rows] = await state();
    const buy = (seat) => seat.run(([name, slug]) => act(actor(name), { kind: "buy", slug, life: "" }), [who, trait]);
    await Promise.all([host.together(2), ...seats.map(buy)]);
    await settle(...seats);
    expect(await state(), who).toEqual([level + step, rows + 1]);
  }
});

test("a card that is cut off half way keeps its button, and one that Foundry declines leaves nothing", async ({
  join,
}) => {
  const gm = await join("gm");
  const id = await gm.run(async () => {
    const { uuid, name, img } = actor("Imogen");
    const changes = [{ actor: uuid, name, changes: [{ kind: "effect", name: "Marked", img, system: {} }] }];
    Hooks.once("preUpdateActor", () => false);
    return (await ChatMessage.create({ type: "card", system: { outcome: { title: "Mark", parts: [], changes } } })).id;
  });
  const marks = async () => (await gm.names("Imogen")).filter((name) => name === "Marked").length;
  const press = () => cardOf(gm, id).locator("[data-apply]").dispatchEvent("click");
  await press();
  await expect(gm.page.getByText("Foundry did not save the change.")).toBeVisible();
  expect(await marks()).toBe(0);

  // The receipt's write never leaves this browser.
  await gm.run(() => void (actor("Imogen").update = () => new Promise(() => {})));
  await press();
  await expect.poll(marks).toBe(1);
  await gm.page.reload();
  await press();
  await expect(cardOf(gm, id).locator("[data-undo]")).toBeVisible();
  expect(await marks()).toBe(1);
});

/** Runs in the page: posts a card that takes some Items and raises Imogen's Computer to 90. Gives its id. */
async function postTrade(given) {
  const imogen = actor("Imogen");
  const doomed = await imogen.createEmbeddedDocuments("Item", given);
  const changes = [
    ...doomed.map(({ id }) => ({ kind: "remove", collection: "Item", id })),
    { kind: "edit", collection: "Item", id: imogen.items.getName("Computer").id, path: "rating", to: 90 },
  ];
  const outcome = { title: "Trade", parts: [], changes: [{ actor: imogen.uuid, name: imogen.name, changes }] };
  return (await ChatMessage.create({ type: "card", system: { outcome } })).id;
}

test("what a user leaves unwritten after a card's receipt is written when they return", async ({ join }) => {
  const [gm] = await seatAll(join, "gm");
  const id = await gm.run(postTrade, [{ name: "Lamp", type: "incarnate-gear" }]);
  const state = () =>
    gm.run(() => [actor("Imogen").items.getName("Computer").system.rating, !!actor("Imogen").items.getName("Lamp")]);
  const before = await state();
  async function cutOff(verb) {
    await gm.run(() => void Hooks.once("updateActor", () => (WebSocket.prototype.send = () => {})));
    await cardOf(gm, id).locator(`[data-${verb}]`).click();
    await expect(cardOf(gm, id).locator(`[data-${verb}]`)).toHaveCount(0);
    const half = await state();
    await reload(gm);
    return half;
  }
  expect(await cutOff("apply")).toEqual(before);
  await expect.poll(state).toEqual([90, false]);
  expect(await cutOff("undo")).toEqual([90, true]);
  await expect.poll(state).toEqual(before);

  await gm.run(() => actor("Imogen").items.getName("Computer").update({ "system.rating": 90 }).then(Boolean));
  await reload(gm);
  await settle(gm);
  expect(await state()).toEqual([90, true]);
});

test("a card names what it takes, before and after, but never a concealed entry", async ({ gm, player }) => {
  const lamp = { name: "Lamp", type: "incarnate-gear" };
  const open = await gm.run(postTrade, [lamp]);
  const secret = await gm.run(postTrade, [{ ...lamp, name: "Hush", system: { concealed: true } }]);
  for (const standing of ["Waits", "Applied"]) {
    await expect(cardOf(player, secret)).toContainText(standing);
    await expect(cardOf(player, secret)).not.toContainText("Hush");
    await expect(cardOf(gm, secret)).toContainText("loses Hush");
    await expect(cardOf(player, open)).toContainText("loses Lamp");
    for (const id of standing === "Waits" ? [open, secret] : [])
      await cardOf(player, id).locator("[data-apply]").click();
  }
});
