import { expect, test } from "./fixtures";

test("create, add, value, roll and rules", async ({ gm, host }) => {
  const linked = await gm.run(async () => {
    const values = { strength: 60, channel: 50, firearms: 65, security: 20, "language:french": 30, balance: 77 };
    const made = [
      await game.incarnate.create("incarnate", "Ada", values),
      await game.incarnate.create("mortal", "Extra"),
    ];
    return made.map(({ prototypeToken }) => prototypeToken.actorLink);
  });
  expect(linked).toEqual([true, false]);
  expect(host.writes).toHaveLength(2);
  await gm.call("add", "Ada", "behemoth");
  await gm.call("add", "Ada", "reputation", { level: -2 });
  await gm.call("add", "Ada", "sunder-current", { type: "ritual" });
  const expected = {
    strength: 70,
    "language:french": 30,
    stealth: 0,
    hp: 22,
    "max-hp": 22,
    balance: 77,
    fulcrum: 50,
    "cp-spent": 230 + 45 + 30 + 4 + 6 + 50 - 30 + 25,
  };
  for (const [slug, value] of Object.entries(expected)) expect(await gm.value("Ada", slug), slug).toBe(value);

  await gm.dice(41);
  expect(await gm.call("roll", "Ada", "firearms", { modifier: -5, against: 60 })).toEqual({
    rating: 55,
    die: 41,
    degree: "basic",
  });
  expect(await gm.run(() => [game.incarnate.rules.grade(70, 28), game.incarnate.rules.odds(70).botch])).toEqual([
    "good",
    3,
  ]);
});

test("bad arguments reject with the cause, and write nothing", async ({ gm, player, host }) => {
  const creating = (seat, ...given) =>
    seat.run((rest) => game.incarnate.create(...rest).catch(({ message }) => message), given);
  expect(await creating(gm, "incarnate", "X", { strength: 400 })).toBe("strength must be from 0 to 100, not 400.");
  expect(await creating(gm, "incarnate", "X", { stealth: "lots" })).toContain("“lots” is not one");
  expect(await creating(gm, "mortal", "X", { channel: 50 })).toContain("nothing called “channel”");
  expect(await creating(gm, "dragon", "X")).toContain("no type “dragon”");
  expect(await creating(gm, "mortal", "")).toContain("“name” is missing");
  expect(await creating(player, "mortal", "X")).toContain("permission");
  expect(await gm.call("add", "Imogen", "sunder-current")).toContain("Give the type");
  expect(await gm.call("add", "Imogen", "wings")).toContain("slug “wings”");
  expect(await gm.call("roll", "Imogen", "flying")).toContain("nothing called “flying”");
  expect(await gm.call("roll", "Imogen", "will", { modifier: "much" })).toContain("modifier needs a whole number");
  expect(await gm.call("roll", "Nobody", "will")).toBe("That is not an Actor.");
  expect(await player.call("damage", "Tomás", 3)).toBe("You do not own Tomás Reyes.");
  expect(host.writes).toEqual([]);
});

test("damage and undo, which leaves a later edit alone", async ({ gm }) => {
  const hp = await gm.run(async () => {
    const { damage, undo, value } = game.incarnate;
    const imogen = actor("Imogen");
    const seen = [];
    const { message } = await damage(imogen, 11);
    seen.push(value(imogen, "hp"), [...imogen.statuses]);
    await imogen.modifyTokenAttribute("hp", -2, true);
    await undo(message);
    seen.push(value(imogen, "hp"), [...imogen.statuses], await undo(message).catch((error) => error.message));
    return seen;
  });
  expect(hp).toEqual([9, ["injured"], 18, [], "That card has changed nothing that can be undone."]);
});

test("a module can change or stop a roll, and hears of its result", async ({ player }) => {
  await player.run(() => {
    Hooks.on("incarnate.preRoll", (_actor, action) => (action.slug === "will" ? false : void (action.modifier = 7)));
    Hooks.on(
      "incarnate.roll",
      ({ name }, { parts }, message) => (window.heard = [name, parts[0].rating, game.messages.has(message.id)]),
    );
  });
  expect(await player.call("roll", "Imogen", "will")).toBe("A module stopped the roll.");
  await player.call("roll", "Imogen", "strength");
  expect(await player.run(() => window.heard)).toEqual(["Imogen Okafor", 47, true]);
});
