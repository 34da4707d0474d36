/** Runs in the page: defines `window.actions`, each with what is timed and, if need be, what puts things back. */
export function defineActions(scale) {
  const api = game.incarnate;
  const [hero, gifted, extra] = game.actors.contents;
  const [spook, hearer] = ["Spook", "Hearer"].map((name) => game.actors.getName(name));
  const trait = (slug) => spook.sheet.element.querySelector(`[data-key=${slug}] .inc-name`);
  const life = hero.items.find(({ type }) => type === "incarnate-life");
  const find = (selector) => hero.sheet.element.querySelector(selector);
  const button = (text) =>
    [...hero.sheet.element.querySelectorAll("[data-choice]")].find(({ dataset }) => dataset.choice.includes(text));
  const hook = (name) => new Promise((resolve) => Hooks.once(name, resolve));
  const last = () => game.messages.contents.at(-1);
  const dice = (face) => (CONFIG.Dice.randomUniform = () => 1 - (face - 0.5) / 100);
  const windows = () => [...foundry.applications.instances.values()];
  // A sheet puts off its redraw until the action's writes are over, so it is owed from the first of them.
  const owed = new Set();
  Hooks.on("updateActor", ({ apps }) => Object.values(apps).forEach((app) => owed.add(app)));
  Hooks.on("renderApplicationV2", (app) => owed.delete(app));
  async function drawn() {
    while (windows().some((app) => owed.has(app))) await hook("renderApplicationV2");
    // The chat log draws in turn, so this waits for every card that is on its way.
    await ui.chat.deleteMessage("");
    await Promise.all(windows().map((app) => app._idle()));
  }
  const clicked = async (control) => {
    const done = hook("incarnate.roll");
    control.click();
    await done;
    await drawn();
  };
  const called = (call) => () => call().then(drawn);
  const show = (tab) => {
    hero.sheet.changeTab(tab, "main");
    return hero.sheet.render();
  };
  const undo = () => api.undo(last()).then(drawn);

  const { ActorSheetV2 } = foundry.applications.sheets;
  const bare = new (class Bare extends ActorSheetV2 {
    _renderHTML = () => `<input name="name" value="${this.actor.name}">`;
    _replaceHTML = (html, content) => (content.innerHTML = html);
  })({ document: extra });
  let edits = 0;

  const [phoenix, operative, area, persona] = ["Phoenix", "Operative", "Area", "Persona"].map((name) =>
    game.actors.getName(name),
  );
  const closeAll = () => Promise.all(windows().map((app) => app.close()));
  const opening = (actor) => ({ before: closeAll, run: () => actor.sheet.render(true) });
  const clicking = (actor, selector) => ({
    before: () => dice(65),
    run: () => clicked(actor.sheet.element.querySelector(selector)),
  });
  const inWindow = (name, selector) => document.querySelector(`.inc-${name} ${selector}`);
  const redrawn = (name, act) => () => Promise.all([hook(`render${name}`), act()]);
  const opener = (tab) => () => document.querySelector(`#${tab} .inc-opener button`).click();
  const typing = (name, input, queries) =>
    redrawn(name, () =>
      Object.assign(input(), { value: queries[++edits % queries.length] }).dispatchEvent(
        new Event("input", { bubbles: true }),
      ),
    );
  const QUERIES = ["r", "se", "lo", "an", "ght", "e of", "mo", "zz", "in", "st", "ar"];
  const BLOCK = "Winston: Agility 80, Firearms 65. Armor: Jacket (20). Weapon (SMG): Basic 3d10 / Feat 5d10\n";
  let imported = [];
  const onCard = (selector) => document.querySelector(`[data-message-id="${last().id}"] ${selector}`);
  const pressing = (selector) => redrawn("IncarnateSheet", () => onCard(selector).click());
  const closing = (name) => () =>
    windows()
      .findLast((app) => app.element.matches(`.inc-${name}`))
      .close();
  const skill = () => find("[data-tab=skills] .inc-rolls");
  const drop = (uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    hero.sheet.element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  };
  const weapon = game.packs.get("incarnate.incarnate-armoury").index.find(({ type }) => type === "incarnate-weapon");
  const removeLast = () => hero.items.contents.at(-1).delete().then(drawn);
  window.print = () => dispatchEvent(new Event("afterprint"));

  window.actions = {
    bareMessage: { run: called(() => ChatMessage.create({ content: "Hello" })) },
    bareSheet: {
      before: () => bare.render(true),
      run: () => Promise.all([hook("renderBare"), extra.update({ name: `Extra ${++edits}` })]),
    },
    bareWrites: {
      before: closeAll,
      run: called(async () => {
        await ChatMessage.create({ content: "Hello" });
        await hero.setFlag("world", "edits", ++edits);
        await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Bare" }]);
      }),
      after: () => hero.effects.getName("Bare").delete(),
    },
    open: { before: () => hero.sheet.close(), run: () => hero.sheet.render(true) },
    openLife: { run: () => life.sheet.render(true), after: () => life.sheet.close() },
    edit: {
      run() {
        const input = Object.assign(find("[name='system.attributes.will']"), { value: 51 + (++edits % 40) });
        const done = hook("renderIncarnateSheet");
        input.dispatchEvent(new Event("change", { bubbles: true }));
        return done;
      },
    },
    click: { before: () => dice(50) && show("skills"), run: () => clicked(find("[data-tab=skills] .inc-rolls")) },
    odds: {
      before: () => delete skill().dataset.tooltipHtml,
      run: () =>
        new Promise((resolve) => {
          new MutationObserver(resolve).observe(skill(), { attributeFilter: ["data-tooltip-html"] });
          skill().focus({ focusVisible: true });
        }),
      after: () => skill().blur(),
    },
    dialog: {
      run: redrawn("Prompt", () => skill().dispatchEvent(new MouseEvent("click", { shiftKey: true, bubbles: true }))),
      after: closing("prompt"),
    },
    dialogEdit: {
      before: () => window.actions.dialog.run(),
      run: typing("Prompt", () => inWindow("prompt", "[name=modifier]"), ["10", "-25", "5"]),
      after: closing("prompt"),
    },
    tab: {
      before: () => show("skills"),
      run: redrawn("IncarnateSheet", () => find("[data-action=tab][data-tab=features]").click()),
    },
    drop: { before: () => show("gear"), run: redrawn("IncarnateSheet", () => drop(weapon.uuid)), after: removeLast },
    add: { before: () => show("gear"), run: called(() => api.add(hero, weapon.system.slug)), after: removeLast },
    openItem: { run: () => hero.items.contents[0].sheet.render(true), after: closing("entry") },
    roll: { before: () => show("skills"), run: called(() => api.roll(hero, "will")) },
    features: { run: called(() => api.roll(gifted, "charisma")) },
    wound: { run: called(() => api.damage(hero, api.value(hero, "hp") - 3)), after: undo },
    undo: { before: called(() => api.damage(hero, 2)), run: pressing("[data-undo]") },
    apply: { before: () => api.damage(hero, 2).then(undo), run: pressing("[data-apply]"), after: undo },
    channel: { before: () => dice(25) && show("lives"), run: () => clicked(find(".inc-trait")), after: undo },
    shift: { run: called(() => api.shiftBalance(hero, 5)), after: undo },
    buy: { before: () => show("experience"), run: () => clicked(button('"buy","slug":"channel"')), after: undo },
    ritual: { run: called(() => api.use(gifted, "unfetter-lost-soul", { target: hero })) },
    step: {
      before: called(() => api.use(gifted, "unfetter-lost-soul", { target: hero })),
      run: () => clicked(onCard("[data-place]")),
    },
    print: {
      run: () =>
        new Promise(
          (resolve) => addEventListener("afterprint", resolve, { once: true }) || find("[data-value=print]").click(),
        ),
    },
    exportText: { run: () => api.exportText(hero) },
    openSpook: {
      before: () => Promise.all([hero.sheet.close(), spook.sheet.close()]),
      run: () => spook.sheet.render(true),
    },
    pool: {
      before: () => dice(75) && trait("empathy").click(),
      run: () => clicked(trait("wits")),
    },
    poolCall: { run: called(() => api.roll(spook, ["wits", "empathy"])) },
    horror: { run: called(() => api.use(spook, "wail", { vitality: 2, target: hearer })), after: undo },
    drain: { run: called(() => api.damage(spook, 2)), after: undo },
    openPhoenix: opening(phoenix),
    phoenixClick: clicking(phoenix, "[data-key=alertness] .inc-name"),
    subvert: { run: called(() => api.subvert(phoenix, "Phantom 0", 2)) },
    phoenixWound: { run: called(() => api.damage(phoenix, 2)), after: undo },
    openOperative: opening(operative),
    operativeClick: clicking(operative, "[data-key=notice] .inc-name"),
    invoke: { run: called(() => api.invoke(operative, area)), after: undo },
    openPersona: opening(persona),
    personaClick: clicking(persona, "[data-key=mus] .inc-name"),
    personaBuy: { run: called(() => api.buy(persona, "mus")), after: undo },
    openBuilder: {
      before: () => closeAll().then(() => hero.sheet.render(true)),
      run: redrawn("Builder", () => find("[data-value=build]").click()),
      after: () => hero.sheet.close(),
    },
    builderStep: {
      before: redrawn("Builder", () => inWindow("builder", "[data-value=attributes]").click()),
      run: redrawn("Builder", () => inWindow("builder", ".inc-step[data-value=skills]").click()),
    },
    builderEdit: { run: redrawn("Builder", () => inWindow("builder", `[data-by="${++edits % 2 ? 5 : -5}"]`).click()) },
    builderSearch: { run: typing("Builder", () => inWindow("builder", "[type=search]"), QUERIES) },
    openScreen: { before: closeAll, run: redrawn("GmScreen", opener("actors")) },
    screenRedraw: { run: () => windows()[0].render() },
    request: { run: called(() => api.request([hero, gifted], "will")) },
    clock: { run: redrawn("GmScreen", () => inWindow("screen", "[data-action=advance]").click()) },
    create: {
      before: closeAll,
      run: async () => (imported = [await api.create("mortal", "Guard", { strength: 60, firearms: 65 })]),
      after: () => imported[0].delete(),
    },
    importText: {
      before: closeAll,
      run: async () => (imported = await api.importText(BLOCK.repeat(2 * scale))),
      after: () => Actor.deleteDocuments(imported.map(({ id }) => id)),
    },
    round: {
      async before() {
        CONFIG.Dice.randomUniform = Math.random;
        if (game.combat) return;
        await closeAll().then(() => hero.sheet.render(true));
        const combat = await Combat.create({});
        await combat.createEmbeddedDocuments(
          "Combatant",
          game.actors.contents.slice(0, 30).map(({ id }) => ({ actorId: id })),
        );
        ui.combat.activate();
        await Promise.all([hook("createChatMessage"), combat.startCombat()]);
      },
      run: () => Promise.all([hook("createChatMessage"), game.combat.nextRound()]).then(drawn),
    },
    // Last, since it fills the world with Items.
    search: {
      async before() {
        if (game.items.size) return;
        await closeAll();
        await window.addEntries(5000 * scale);
        await redrawn("Browser", opener("compendium"))();
      },
      run: typing("Browser", () => inWindow("browser", "[type=search]"), QUERIES),
    },
    searchFor: {
      before: redrawn("Browser", () =>
        Object.assign(inWindow("browser", "[name=taker]"), { value: hero.uuid }).dispatchEvent(
          new Event("input", { bubbles: true }),
        ),
      ),
      run: typing("Browser", () => inWindow("browser", "[type=search]"), QUERIES),
    },
  };

  let onWrite;
  for (const name of [
    "updateActor",
    ...["create", "update", "delete"].flatMap((verb) => [`${verb}Item`, `${verb}ActiveEffect`]),
  ])
    Hooks.on(name, () => onWrite?.());

  /** Milliseconds for one go at an action: in all, until its card is laid out, and until its last write has landed. */
  window.time = async (name) => {
    const { before, run, after } = window.actions[name];
    const rest = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 5)));
    await before?.();
    await rest();
    await window.countFrom();
    const start = performance.now();
    const laidOut = () => document.body.getBoundingClientRect() && performance.now() - start;
    const times = {};
    const posted = new MutationObserver(() => (times.card ??= laidOut()));
    posted.observe(document.querySelector("#chat-log"), { childList: true });
    onWrite = () => (times.written = performance.now() - start);
    await run();
    const taken = laidOut();
    posted.disconnect();
    onWrite = undefined;
    await rest();
    const writes = await window.countFrom();
    await after?.();
    return { taken, writes, ...times };
  };
}
