// Faults of play at the table, each tried on every type of actor.
import { idOf } from "../host/server/demo";
import { cardOf, CAST, equip, reload, ROLLERS, seatAll, setStage, settle, spend } from "./faults-cast";
import { button, expect, MODES, test } from "./fixtures";

test.describe.configure({ timeout: 120_000 });
test.use({ actionTimeout: 30_000 });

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
