// Faults of play at the table, each tried on every type of actor.
import { idOf } from "../host/server/demo";
import { CAST, equip, reload, ROLLERS, seatAll, setStage } from "./faults-cast";
import { button, expect, MODES, test } from "./fixtures";

test.describe.configure({ timeout: 120_000 });
test.use({ actionTimeout: 30_000 });

const cardOf = (seat, id) => seat.page.locator(`#chat-log [data-message-id="${id}"]`);
const spend = (seat, member, name) => seat.run(([who, as]) => spend(who, as), [member, name]);
const settle = (...seats) => Promise.all(seats.map((seat) => seat.run(() => idle())));

test("a hidden roll shows nothing to those who may not see it", async ({ host, join }) => {
  setStage(host, "player1", "player2");
  const [gm, player, friend] = await seatAll(join, "gm", "player1", "player2");
  const rollAll = (rollers) =>
    Promise.all(rollers.map(({ who, roll }) => game.incarnate.roll(actor(who), roll))).then(Boolean);
  let posted = 0;
  for (const [mode, seeing] of Object.entries({ blind: [gm], gm: [gm, player], self: [player] })) {
    await player.mode(MODES[mode]);
    await player.run(rollAll, ROLLERS);
    posted += ROLLERS.length;
    for (const seat of [gm, player, friend]) {
      await expect(seat.cards).toHaveCount(posted);
      const cards = (await seat.cards.evaluateAll((all) => all.map(({ outerHTML }) => outerHTML))).slice(
        -ROLLERS.length,
      );
      if (seeing.includes(seat)) for (const card of cards) expect(card, mode).toContain("inc-result");
      else expect([...new Set(cards)], mode).toEqual([expect.not.stringMatching(/inc-is-|inc-die|<button|tooltip/)]);
    }
  }

  // What a blind roll costs would give it away, so no sheet changes until the GM applies it.
  await player.mode(MODES.blind);
  host.writes.length = 0;
  await player.call("channel", "Imogen", "Ysh", "tracking");
  await player.call("use", "Wren", "wail", { vitality: 1 });
  await player.call("use", "Marit", "manifest", { willpower: true });
  await player.call("stress", "Nadia", "violence", 3);
  await settle(player, gm);
  expect(host.writes.map(({ type }) => type)).toEqual(Array(4).fill("ChatMessage"));
});

test("cards and macros follow a token's own actor, and say when it is gone", async ({ host, join }) => {
  setStage(host);
  const [gm] = await seatAll(join, "gm");
  for (const member of CAST) {
    const { who, copy, meter, type } = member;
    const before = await gm.value(who, meter);
    const id = await spend(gm, member, copy);
    expect([await gm.value(who, meter), await gm.value(copy, meter)], type).toEqual([before, before - 1]);
    // A token that has counts of its own takes no more from its base actor. Ledgers are shared like any other data.
    if (member.spend !== "award") await spend(gm, member);
    expect(await gm.value(copy, meter), type).toBe(before - 1);

    const choice = await gm.run(async (name) => {
      const sheet = await actor(name).sheet.render({ force: true });
      const choices = [...sheet.element.querySelectorAll(".inc-name[data-choice]")].map(({ dataset }) =>
        JSON.parse(dataset.choice),
      );
      await sheet.close();
      return [actor(name).uuid, choices.find(({ asks }) => !asks)];
    }, copy);
    const macro = () => gm.run((given) => game.incarnate.click(...given).then(notices), choice);
    if (choice[1]) {
      expect(await macro(), type).toEqual([]);
      expect(host.world.ChatMessage.at(-1).system.actor, type).toBe(choice[0]);
    }
    await gm.run((name) => game.scenes.contents[0].tokens.getName(name).delete().then(Boolean), copy);
    expect(await macro(), type).toEqual(["That character is no longer in this world."]);
    await cardOf(gm, id).locator(`[data-undo="${choice[0]}"]`).click();
    await expect(gm.notice, type).toHaveText("That character is no longer in this world.");
    await gm.run(() => notices());
  }
});

test("a player with no character assigned answers with no GM there, and is told what is not theirs", async ({
  host,
  join,
}) => {
  setStage(host, "player1");
  const [gm, player, friend] = await seatAll(join, "gm", "player1", "player2");
  for (const { who, roll } of ROLLERS)
    await gm.run(([name, slugs]) => game.incarnate.request([actor(name)], slugs).then(Boolean), [who, roll]);
  await gm.page.close();
  for (const [place, { who, roll }] of ROLLERS.entries()) {
    await button(player.cards.nth(place), "Roll").click();
    await expect(friend.cards.nth(place).locator(".inc-answered"), who).toBeVisible();
    expect(await friend.call("roll", who, roll)).toMatch(who);
  }
  for (const member of CAST) {
    const before = await player.value(member.who, member.meter);
    await spend(player, member);
    expect(await player.value(member.who, member.meter), member.type).toBe(before - 1);
    const told = await friend.run((name) => act(actor(name), { kind: "harm" }).then(notices), member.who);
    expect(told).toEqual([expect.stringContaining(member.who)]);
  }
});

test("two players finish a contest with no GM there and no character assigned", async ({ host, join }) => {
  setStage(host, "player1");
  for (const { who, type } of ROLLERS) {
    const original = host.world.Actor.find(({ name }) => name === who);
    const rival = {
      _id: idOf(`Rival ${type}`),
      name: `Rival ${type}`,
      ownership: { default: 1, [idOf("player2")]: 3 },
    };
    host.world.Actor.push({ ...structuredClone(original), ...rival });
  }
  const [player, friend] = await seatAll(join, "player1", "player2");
  // Spirits and personas have no contest of their own: each side rolls, and the table compares.
  const CONTESTS = {
    incarnate: "attack",
    mortal: "attack",
    spook: "strike",
    living: "strike",
    eternal: "duel",
    operative: "attack",
  };
  for (const { who, type, game: id, meter } of ROLLERS.filter((member) => member.type in CONTESTS)) {
    const rival = `Rival ${type}`;
    // A low face on a percentile die, and a 9 on a d10.
    const luck = ["incarnate", "seepage"].includes(id) ? 0.975 : 0.15;
    for (const seat of [player, friend]) await seat.run((each) => void (CONFIG.Dice.randomUniform = () => each), luck);
    const before = await friend.value(rival, meter);
    await player.run(
      async ([name, other, kind, armed]) => {
        const pike = { name: "Pike", type: "incarnate-weapon", system: { damage: { basic: "30" } } };
        const [{ id: weapon }] = armed ? await actor(name).createEmbeddedDocuments("Item", [pike]) : [{}];
        await act(actor(name), { kind, weapon, target: actor(other).uuid, modifier: 10 });
      },
      [who, rival, CONTESTS[type], id === "incarnate"],
    );
    expect(await player.run(() => notices()), type).toEqual([]);
    await expect(player.card.locator("[data-apply], [data-place]"), type).toHaveCount(0);
    await settle(player, friend);
    await friend.card.locator("[data-apply], [data-place]").last().click();
    if (type === "eternal") await expect.poll(() => player.names(rival)).toContainEqual(expect.stringContaining(who));
    else await expect.poll(() => player.value(rival, meter), type).toBeLessThan(before);
  }
});

test("effects end once and on time, whoever is connected and however the clock moves", async ({ host, join }) => {
  setStage(host, "player1");
  const [gm, second, player] = await seatAll(join, "gm", "gm2", "player1");
  const names = CAST.flatMap(({ who, copy }) => [who, copy]);
  const give = (all) =>
    Promise.all(
      all.map((name) => {
        const system = { ends: "time", dueAt: game.time.worldTime + 60 };
        return actor(name).createEmbeddedDocuments("ActiveEffect", [
          { name: `Spell on ${name}.`, type: "timed", system },
        ]);
      }),
    ).then(Boolean);
  const bearers = () =>
    player.run((all) => all.filter((name) => actor(name).effects.getName(`Spell on ${name}.`)), names);
  const endings = () =>
    names.map(
      (name) => host.world.ChatMessage.filter((card) => JSON.stringify(card).includes(`Spell on ${name}.`)).length,
    );

  await player.run(give, names);
  await gm.run(() => game.time.advance(-3600).then(() => game.time.advance(3659)));
  await settle(gm, second, player);
  expect(await bearers()).toEqual(names);
  await reload(gm);
  await second.run(() => game.time.advance(31_536_000));
  await expect.poll(bearers, { timeout: 30_000 }).toEqual([]);
  await settle(gm, second, player);
  expect(endings()).toEqual(names.map(() => 1));

  // The first GM leaves before hearing of the clock, so it falls to the second.
  await player.run(give, names);
  await gm.run(() => void (WebSocket.prototype.send = () => {}));
  await second.run(() => game.time.advance(60));
  await gm.page.close();
  await expect.poll(bearers, { timeout: 30_000 }).toEqual([]);
  await settle(await equip(await join("gm")), second);
  expect(endings()).toEqual(names.map(() => 2));
});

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

test("over 50 steps or 100 dice are refused with the limit", async ({ gm }) => {
  for (const [who, slug] of [
    ["Imogen", "unfetter-lost-soul"],
    ["Wren", "wail"],
    ["Nadia", "dispel-magic"],
  ]) {
    await gm.call("add", who, slug, { waive: true });
    await gm.run(
      async ([name, its]) => {
        const item = actor(name).items.find(({ system }) => system.slug === its);
        const [step] = Object.values(item.toObject().system.steps);
        const steps = Array.from({ length: 51 }, (_, place) => [`extra${place}`, step]);
        await item.update({ "system.steps": Object.fromEntries(steps) });
      },
      [who, slug],
    );
    expect(await gm.call("use", who, slug), who).toMatch(/\b50\b/);
  }
  for (const who of ["Wren", "Marit"])
    expect(await gm.call("roll", who, ["wits"], { modifier: 100 }), who).toMatch(/up to 100 dice/);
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

test("an entry is known by its slug whatever it is called, and is never had twice", async ({ host, join }) => {
  setStage(host);
  const [gm] = await seatAll(join, "gm");
  for (const { who, entry, roll, type } of CAST.filter((member) => member.entry)) {
    await gm.call("add", who, entry, { waive: true });
    const size = ({ rating, pool }) => rating ?? pool;
    const before = size(await gm.call("roll", who, roll));
    const rename = (name) =>
      actor(name)
        .updateEmbeddedDocuments(
          "Item",
          actor(name).items.map(({ id }, place) => ({ _id: id, name: `Chose ${place}` })),
        )
        .then(Boolean);
    await gm.run(rename, who);
    expect(size(await gm.call("roll", who, roll)), type).toBe(before);
    const held = () =>
      gm.run(
        ([name, slug]) =>
          actor(name)
            .items.filter(({ system }) => system.slug === slug)
            .map((item) => item.toObject()),
        [who, entry],
      );
    const once = await held();
    expect(once, type).toHaveLength(1);
    expect.soft(await gm.call("add", who, entry), type).toMatch(/already|cannot be bought above/);
    expect.soft(await held(), type).toEqual(once);
  }
});
