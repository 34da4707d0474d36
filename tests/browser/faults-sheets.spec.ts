// Faults of sheets, each tried on every type of actor.
import { CAST, reload, seatAll, setStage } from "./faults-cast";
import { expect, row, test, type as submit } from "./fixtures";

test.describe.configure({ timeout: 180_000 });
test.use({ actionTimeout: 30_000 });

const close = (seat, who) => seat.run((name) => actor(name).sheet.close().then(Boolean), who);

/** Runs in the page: gives the first actor of each game a blank Item of each type. */
async function blankItems({ cast, name, system }) {
  const made = [];
  for (const type of Object.keys(CONFIG.Item.dataModels)) {
    const { who } = cast.find((member) => type.startsWith(`${member.game}-`));
    made.push(...(await actor(who).createEmbeddedDocuments("Item", [{ type, name, system }])));
  }
  return made.map(({ uuid }) => uuid);
}

test("GM notes and concealed entries reach no player, and limited access shows the public face alone", async ({
  host,
  join,
}) => {
  setStage(host, "player1");
  const [gm, player, friend] = await seatAll(join, "gm", "player1", "player2");
  await gm.run(async (cast) => {
    for (const { who, game: id } of cast) {
      const system = {
        gmNotes: "<p>Hush</p>",
        description: "<p>Public face</p>",
        biography: "<p>Private</p>",
        concept: "Private",
      };
      await actor(who).update({ system });
      const types = Object.keys(CONFIG.Item.dataModels).filter((type) => type.startsWith(`${id}-`));
      const items = types.map((type) => ({ type, name: "Hush", system: { concealed: true, description: "Hush" } }));
      await actor(who).createEmbeddedDocuments("Item", items);
    }
  }, CAST);
  const showing = async ([name, word]) => {
    const places = [];
    await tour(actor(name), (element, place) => element.outerHTML.includes(word) && places.push(place));
    return places;
  };
  for (const { who, type, roll } of CAST) {
    const [theirs, mine] = await Promise.all([player, gm].map((seat) => seat.run(showing, [who, "Hush"])));
    expect.soft(theirs, type).toEqual([]);
    expect.soft(mine, type).toContain("story");
    expect.soft(mine, type).not.toContain("print");
    const limited = await friend.sheet(who);
    await expect.soft(limited.locator(".inc-limited")).toHaveText(`${who} Public face`);
    expect.soft(await limited.innerHTML(), type).not.toMatch(/Hush|Private/);
    if (roll) await player.call("roll", who, roll);
  }
  const opened = await player.run(async () => {
    const secrets = game.actors.contents.flatMap(({ items }) => items.filter(({ system }) => system.concealed));
    const sheets = await Promise.all(secrets.map(({ sheet }) => sheet.render(true)));
    return sheets.map(({ element }) => element.querySelector(".inc-limited > :last-child").textContent);
  });
  expect(new Set(opened)).toEqual(new Set(["You know no more than this."]));
  expect(await player.page.locator("#chat-log").innerHTML()).not.toContain("Hush");
});

test("numbers are read as numbers, the rest is refused, and a bonus is never stored", async ({ host, join }) => {
  setStage(host, "player1");
  const [gm] = await seatAll(join, "gm");
  for (const { who, type, trait, roll } of CAST) {
    const found = await gm.run(
      async ([name, path, slug]) => {
        const subject = actor(name);
        const stored = () => foundry.utils.getProperty(subject._source.system, path);
        const value = () => game.incarnate.value(subject, slug);
        const [base, plain] = [stored(), slug && value()];
        const rules = { bonus: { kind: "rating", targets: [slug], value: 1 } };
        if (slug)
          await subject.createEmbeddedDocuments("ActiveEffect", [{ name: "Boon", type: "timed", system: { rules } }]);
        const [bonus, shown, outcomes] = [slug ? value() - plain : 1, new Set(), {}];
        await eachTab(subject.sheet, async (element) => {
          const control = (selector) => element.querySelector(`:is(.tab.active, .inc-side, .inc-banner) ${selector}`);
          const enter = async (input, text) => {
            input.value = text;
            input.dispatchEvent(new Event("change", { bubbles: true }));
            await idle();
            await subject.sheet.render();
          };
          if (control(`[name="system.${path}"]`)) shown.add(Number(control(`[name="system.${path}"]`).value) - base);
          if (!shown.size || outcomes.kept !== undefined) return;
          await enter(control("[name='system.concept']"), "Edited");
          outcomes.kept = stored() - base;
        });
        // The Eternal's own numbers are all dots, so theirs are typed on an Item.
        const holder = subject.items.getName("Sister Benedetta") ?? subject;
        const held = (input) => foundry.utils.getProperty(holder, input.name);
        await eachTab(holder.sheet, async (element) => {
          const inputs = [...element.querySelectorAll("input[type=text][name^=system]")];
          const input = inputs.find((each) => typeof held(each) === "number");
          for (const text of input && !outcomes.typed ? ["1", " 3 ", "+2", "4%", "many", "1.5", "2+2", ""] : []) {
            input.value = text;
            input.dispatchEvent(new Event("change", { bubbles: true }));
            await idle();
            await holder.sheet.render();
            (outcomes.typed ??= []).push([held(input), input.value, notices().length]);
          }
        });
        return { bonus, shown: [...shown], ...outcomes };
      },
      [who, trait, roll?.[0]],
    );
    const typed = [
      ...[1, 3, 2, 4].map((number) => [number, `${number}`, 0]),
      ...Array.from({ length: 4 }, () => [4, "4", 1]),
    ];
    expect.soft(found, type).toEqual({ bonus: 1, shown: [0], kept: 0, typed });
  }
});

test("a negative number is read with either minus sign", async ({ host, join }) => {
  setStage(host);
  const [gm] = await seatAll(join, "gm");
  for (const { who, type, roll } of CAST.filter((member) => member.roll)) {
    await gm.call("roll", who, roll);
    await gm.run((name) => {
      const { action } = game.messages.contents.at(-1).system;
      void game.incarnate.click(actor(name).uuid, { label: "…", action }, { shiftKey: true });
    }, who);
    for (const [typed, shown] of [
      ["-1", "−1"],
      [" −2 ", "−2"],
    ]) {
      await gm.dialog.locator("[name=modifier]").fill(typed);
      await expect(gm.dialog.locator(".inc-terms div", { hasText: "Modifier" }).locator("dd"), type).toHaveText(shown);
    }
    await gm.dialog.getByLabel("Close").click();
  }
});

test("a half-typed number is neither lost nor saved when rows and marks come and go around it", async ({
  gm,
  player,
}) => {
  for (const [who, name, type, system] of [
    ["Imogen", "Research", "incarnate-skill", {}],
    ["Nadia", "Ritualist", "seepage-skill", { stat: "soul" }],
  ]) {
    await gm.run((whose) => actor(whose).update({ "ownership.default": 3 }).then(Boolean), who);
    const sheet = await player.sheet(who);
    const input = row(sheet, name).locator("input");
    const was = await gm.value(who, name);
    await input.fill("3");
    const add = ([whose, data]) => actor(whose).createEmbeddedDocuments("Item", [data]).then(Boolean);
    await gm.run(add, [who, { name: "Abacus", type, system }]);
    await expect(row(sheet, "Abacus")).toHaveCount(1);
    const rules = { boon: { kind: "rating", targets: [name.toLowerCase()], value: 1 } };
    const bless = ([whose, data]) => actor(whose).createEmbeddedDocuments("ActiveEffect", [data]).then(Boolean);
    await gm.run(bless, [who, { name: "Boon", type: "timed", system: { rules } }]);
    await expect(row(sheet, name).locator(".inc-current")).toHaveText(`${was + 1}`);
    await gm.run((whose) => actor(whose).items.getName("Abacus").delete().then(Boolean), who);
    await expect(row(sheet, "Abacus")).toHaveCount(0);

    expect(await gm.value(who, name), who).toBe(was + 1);
    await player.page.keyboard.type("5\n");
    await expect.poll(() => gm.value(who, name), who).toBe(36);
    await close(player, who);
  }
});

test("focus, caret, unsaved text, tab and scrolling outlast another user's edit", async ({ host, join }) => {
  setStage(host, "player1");
  const [gm, player] = await seatAll(join, "gm", "player1");
  for (const member of CAST) {
    const sheet = await player.sheet(member.who, member.type !== "area" && "story");
    await sheet.locator("[name='system.description']").getByLabel("Edit text").dispatchEvent("click");
    await player.page.keyboard.type("Unsaved");
    const scrolling = (element, top) => {
      element.style.height = "320px";
      const panes = [...element.querySelectorAll(".inc-side, .inc-body, .tab.active")];
      if (top) for (const pane of panes) pane.scrollTop = top;
      return panes.map(({ scrollTop }) => scrollTop);
    };
    const concept = sheet.locator("[name='system.concept']");
    await concept.fill("Half tped");
    await concept.evaluate((input) => input.setSelectionRange(6, 6));
    const scrolled = await sheet.evaluate(scrolling, 12);

    await gm.run(
      (given) =>
        spend(given)
          .then(() => actor(given.who).update({ name: `${given.who} II` }))
          .then(Boolean),
      member,
    );
    await expect(sheet.locator("[name=name]")).toHaveValue(`${member.who} II`);
    await player.page.keyboard.type("y");
    await expect(concept, member.type).toHaveValue("Half typed");
    await expect(sheet.locator(".tab.active [contenteditable]"), member.type).toContainText("Unsaved");
    expect(await sheet.evaluate(scrolling, 0), member.type).toEqual(scrolled);
    await submit(concept, "Done");
    await expect(concept, member.type).toBeFocused();
    await close(player, member.who);
  }
});

/** Runs in the page: reads every control on every tab, or with `fills` changes each and lists those that did not take. */
async function controls({ uuid, fills }) {
  const { sheet } = await fromUuid(uuid);
  const [values, lost] = [{}, []];
  const keyOf = (input) => `${input.closest("[data-item-id]")?.dataset.itemId ?? ""} ${input.name}`;
  const valueOf = (input) => (input.type === "checkbox" ? input.checked : input.value);
  function others({ type, value, options, dataset, checked }) {
    if (type === "checkbox") return [!checked];
    if (options)
      return [...options]
        .map((option) => option.value)
        .filter((each) => each !== value)
        .slice(-1);
    if (/^[-−+]?\d+$/.test(value)) return [1, -1].map((by) => `${Number(value.replace("−", "-")) + by}`);
    return [{ year: "1200", formula: "2d6" }[dataset.reads] ?? "entered", "2"];
  }
  await eachTab(sheet, async (element) => {
    const all = () =>
      [...element.querySelectorAll(":is(input, select, textarea, prose-mirror)[name]")].filter(
        (each) => !each.closest(".tab:not(.active)"),
      );
    for (const key of all().map(keyOf)) {
      const find = () => all().find((input) => keyOf(input) === key);
      if (key in values || !find()) continue;
      values[key] = valueOf(find());
      for (const value of fills
        ? others(find()).filter((each) => find().type !== "range" || (each >= 0 && each <= Number(find().max)))
        : []) {
        const input = find();
        input[input.type === "checkbox" ? "checked" : "value"] = value;
        input.dispatchEvent(new Event("change", { bubbles: true }));
        await idle();
        await sheet.render();
        if (notices().length) continue;
        if (find() && valueOf(find()) === values[key]) lost.push(key);
        break;
      }
    }
  });
  return fills ? lost : values;
}

for (const kind of ["Actor", "Item"]) {
  test(`every input on every ${kind} sheet survives a reload, and export and import`, async ({ host, join }) => {
    setStage(host);
    const [gm] = await seatAll(join, "gm");
    const uuids =
      kind === "Item"
        ? await gm.run(blankItems, { cast: CAST, name: "Blank", system: {} })
        : await gm.run((cast) => cast.map(({ who }) => actor(who).uuid), CAST);
    const entered = {};
    for (const uuid of uuids) expect.soft(await gm.run(controls, { uuid, fills: true }), uuid).toEqual([]);
    for (const uuid of uuids) entered[uuid] = await gm.run(controls, { uuid });
    expect(host.writes.length).toBeGreaterThan(uuids.length * 4);

    await reload(gm);
    const copies = {};
    for (const uuid of uuids) {
      const [, id] = uuid.split(".");
      copies[id] ??= await gm.run(
        async (own) => (await Actor.create(JSON.parse(JSON.stringify(game.actors.get(own).toObject())))).id,
        id,
      );
      for (const each of [uuid, uuid.replace(id, copies[id])])
        expect.soft(await gm.run(controls, { uuid: each }), uuid).toEqual(entered[uuid]);
    }
  });
}

test("names stay text on sheets, cards, tooltips, notices, macros, tools and paper", async ({ host, join }) => {
  const odd = `<b class="leak">"'\${x} {{y}} @UUID[Actor.z]{w} [[/check will]] $&`;
  setStage(host, "player1");
  const [gm] = await seatAll(join, "gm");
  await gm.run(blankItems, { cast: CAST, name: odd, system: { extreme: true } });
  await gm.run((name) => {
    window.leaks = new Set();
    // Whatever is drawn anywhere, however briefly, is looked at.
    const look = () => {
      for (const { parentElement } of document.querySelectorAll(".leak, [data-uuid='Actor.z'], .broken"))
        leaks.add(parentElement.outerHTML.slice(0, 200));
    };
    new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    return Item.createDocuments(Object.keys(CONFIG.Item.dataModels).map((type) => ({ type, name }))).then(Boolean);
  }, odd);

  for (const member of CAST) {
    const { places, told, macro } = await gm.run(
      async ([{ who, roll, ...rest }, name]) => {
        const subject = actor(who);
        await subject.updateEmbeddedDocuments(
          "Item",
          subject.items.map(({ id }) => ({ _id: id, name })),
        );
        await subject.createEmbeddedDocuments("ActiveEffect", [{ name, type: "timed" }]);
        await subject.update({ name: `${who} ${name}`, "system.concept": name });
        await spend({ who, ...rest });
        if (roll) await game.incarnate.request([subject], roll).then(() => game.incarnate.roll(subject, roll));
        const plain = {};
        await tour(subject, async (element, place) => {
          plain[place] = [element.textContent, element.querySelector("[name=name]")?.value].join().includes(name);
          for (const each of [...element.querySelectorAll(".tab.active .inc-name[data-choice]")].slice(0, 3)) {
            for (const event of ["pointerover", "focusin"]) each.dispatchEvent(new Event(event, { bubbles: true }));
            await nextTask();
          }
        });
        for (const item of new Map(subject.items.map((each) => [each.type, each])).values())
          await eachTab(item.sheet, () => {});
        notices();
        const choice = { label: name, action: { kind: "nothing" } };
        Hooks.call(
          "hotbarDrop",
          {},
          { roll: { ...choice, actor: subject.uuid, name: subject.name, img: subject.img } },
          1,
        );
        await idle();
        await game.macros.contents.at(-1).execute();
        while (!document.querySelector(".notification")) await nextTask();
        return { places: plain, told: notices(), macro: game.macros.contents.at(-1).name };
      },
      [member, odd],
    );
    expect
      .soft(
        Object.keys(places).filter((place) => !places[place]),
        member.type,
      )
      .toEqual([]);
    expect.soft(told, member.type).toEqual([expect.stringContaining(odd)]);
    expect.soft(macro, member.type).toContain(odd);
    await expect.soft(gm.card, member.type).toContainText(member.roll ? /./ : odd);
  }
  for (const [tab, window] of [
    ["actors", ".inc-screen"],
    ["compendium", ".inc-browser"],
  ]) {
    await gm.page.locator(`#${tab} .inc-opener button, #${tab} button.inc-opener`).dispatchEvent("click");
    if (tab === "compendium") await gm.page.locator(window).getByRole("searchbox").fill("leak");
    await expect(gm.page.locator(window)).toContainText(odd);
  }
  expect(await gm.run(() => [...leaks])).toEqual([]);
});
