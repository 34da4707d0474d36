/** A seeded source of numbers from 0 to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Runs in the page: does one thing that a user might, chosen by `draws`. Gives its kind, and whether it was refused. */
export async function randomAction({ cast, draws }) {
  // Nobody is watching, and painting four pages would take most of the time.
  document.body.style.display = "none";
  let drawn = 0;
  const random = () => draws[drawn++ % draws.length];
  const pick = (list) => list[Math.floor(random() * list.length)];
  CONFIG.Dice.randomUniform = random;
  const api = game.incarnate;
  const one = (...types) => {
    const member = pick(cast.filter(({ type }) => !types.length || types.includes(type)));
    return { ...member, subject: actor(pick(member.names)) };
  };
  const of = (...types) => one(...types).subject;
  const roller = () => one(...cast.filter(({ roll }) => roll).map(({ type }) => type));
  const press = (selector) => {
    const button = pick([...document.querySelectorAll(`#chat-log ${selector}`)].slice(-4));
    if (button) button.click();
    else ui.notifications.warn("There is nothing to press.");
  };

  const anyones = {
    roll: ({ subject, roll } = roller()) => api.roll(subject, roll),
    damage: () => api.damage(roller().subject, pick([1, 2, 3, 9]), pick(["bashing", "lethal", "aggravated"])),
    heal: () => api.damage(roller().subject, -pick([2, 5, 20])),
    attack: () =>
      pick([
        () => api.use(of("living"), "revolver", { target: of("spook", "living") }),
        () => api.use(of("operative"), "service-pistol", { target: of("operative") }),
        (guard = of("mortal")) =>
          act(guard, { kind: "attack", weapon: guard.items.getName("Pistol").id, target: of("incarnate").uuid }),
      ])(),
    channel: () => api.channel(of("incarnate"), "Anneke Vos", pick(["stealth", "melee", "agility", "swimming"])),
    horror: () => api.use(of("spook"), "wail", { vitality: pick([0, 1, 2]), target: of("spook", "living") }),
    invoke: () => api.invoke(of("operative"), of("area")),
    ritual: () =>
      pick([
        () => api.use(of("incarnate"), "drums-of-dreamtime", { target: of("incarnate") }),
        () => api.use(of("operative"), "stabilize-wound", { target: of("operative") }),
        () => api.use(of("eternal"), "manifest", { willpower: true }),
      ])(),
    buy: ({ subject, roll } = one("incarnate", "spook", "persona")) =>
      act(subject, { kind: "buy", slug: roll[0], life: "" }),
    answer: () => press("[data-place]"),
    answerAgain: () => press("[data-place]"),
    async amend() {
      const { message } = await api.roll(of("incarnate"), "charisma");
      await ui.chat.updateMessage(message);
      press("[data-tick]");
    },
    apply: () => press("[data-apply]"),
    applyAgain: () => press("[data-apply]"),
    undo: () => press("[data-undo]"),
    edit: ({ subject } = one()) => subject.update({ "system.concept": `Edit ${random()}` }),
    bar: ({ subject, gauge } = one()) =>
      subject.update({ [`system.${gauge}.value`]: Math.ceil(random() * subject.system[gauge].max) }),
  };
  const gms = {
    async subvert(subject = of("eternal")) {
      const effect = subject.effects.find(({ name }) => name.startsWith("Subversion"))?.id;
      if (effect) await act(subject, { kind: "end", effect });
      await api.subvert(subject, "Captain Aldous Reeve", pick([1, 2]));
    },
    request: ({ subject, roll } = roller()) => api.request([subject], roll),
    award: () => act(of("incarnate", "spook", "persona"), { kind: "award", points: 20, reason: "Play" }),
    clock: () => game.time.advance(pick([6, 300, 3600, 86_400, -600])),
  };
  const [kind, action] = pick(Object.entries({ ...anyones, ...(game.user.isGM && gms) }));

  let [done, refused] = [false, false];
  void (async () => {
    try {
      await action();
    } catch (error) {
      // The macro API gives a refusal as the cause of its error.
      refused = !!error.cause?.reason;
      if (!refused) console.error(`${kind}: ${error.stack}`);
    }
    done = true;
  })();
  // Each dialog is given its usual answers, and closed if it will not take them.
  for (let open = true; open;) {
    await idle();
    const dialog = document.querySelector(".inc-prompt");
    open = !done || !!dialog;
    if (dialog?.dataset.tried) await foundry.applications.instances.get(dialog.id)?.close();
    else if (dialog) {
      dialog.dataset.tried = "yes";
      dialog.querySelector("[type=submit]")?.click();
    }
  }
  return { kind: kind.replace("Again", ""), refused: notices().length > 0 || refused };
}
