import { idOf } from "../host/server/demo";

/**
 * One actor of each type. `roll` is what they roll, and `trait` a rating with its path. `spend` is a card that moves
 * `meter` by `by`. `gauge` is the counter on their token's bar, and `entry` is something that can be had only once.
 */
// prettier-ignore
export const CAST = [
  { type: "incarnate", game: "incarnate", who: "Imogen Okafor", roll: ["will"], trait: "attributes.will", gauge: "hp", entry: "tall" },
  { type: "mortal", game: "incarnate", who: "Guard", roll: ["will"], trait: "attributes.will", gauge: "hp", entry: "tall" },
  { type: "spook", game: "orpheus", who: "Wren Calloway", roll: ["wits", "composure"], trait: "attributes.wits", gauge: "vitality", meter: "vitality", entry: "wail" },
  { type: "living", game: "orpheus", who: "Night porter", roll: ["wits", "composure"], trait: "attributes.wits", gauge: "health", entry: "detective-license" },
  { type: "eternal", game: "eternal", who: "Marit Oyelaran", roll: ["wits", "alertness"], trait: "ratings.wits", gauge: "health", entry: "realm-of-fire" },
  { type: "spirit", game: "eternal", who: "Gust", roll: ["rage"], trait: "ratings.rage", gauge: "power", meter: "power", entry: "updraft" },
  { type: "operative", game: "seepage", who: "Nadia Osei", roll: ["mind"], trait: "stats.mind", gauge: "hp", entry: "scrying" },
  { type: "area", game: "seepage", who: "Harrow Fen", trait: "level", gauge: "seepage", meter: "seepage-points", spend: "invoke" },
  { type: "persona", game: "facets", who: "Maren Oakhollow", roll: ["mus"], trait: "levels.mus", gauge: "actionPoints", meter: "cp-left", spend: "award", entry: "rogue" },
].map((member) => ({ meter: "hp", spend: "damage", ...member, copy: `Copy of ${member.type}` }));

export const ROLLERS = CAST.filter(({ roll }) => roll);

/** Before anyone joins: adds a spirit and an unlinked token of each type, and gives them all to these players. */
export function setStage({ world }, ...owners) {
  world.Actor.push({
    _id: idOf("Gust"),
    name: "Gust",
    type: "spirit",
    prototypeToken: { bar1: { attribute: "power" } },
    system: {},
    items: [],
    effects: [],
  });
  for (const user of world.User) user.character = null;
  for (const { type, who, copy } of CAST) {
    const actor = world.Actor.find(({ name }) => name === who);
    actor.ownership = { default: 1, ...Object.fromEntries(owners.map((owner) => [idOf(owner), 3])) };
    if (type === "area") actor.system = { ...actor.system, capacity: 40 };
    world.Scene[0].tokens.push({ _id: idOf(copy), name: copy, actorId: actor._id, actorLink: false, delta: {} });
  }
}

/** Runs in the page. */
function helpers() {
  const unanswered = new Set();
  const listening = new WeakSet();
  const send = Reflect.get(WebSocket.prototype, "send");
  WebSocket.prototype.send = function (text) {
    if (!listening.has(this))
      this.addEventListener("message", ({ data }) => unanswered.delete(JSON.parse(data).request));
    listening.add(this);
    unanswered.add(JSON.parse(text).request);
    send.call(this, text);
  };
  window.nextTask = () => new Promise((resolve) => setTimeout(resolve));
  /** Waits until the server has answered every write of this page's, and those that followed from them. */
  window.idle = async () => {
    do await nextTask();
    while (unanswered.size);
  };
  window.notices = () =>
    [...document.querySelectorAll(".notification")].map((each) => (each.remove(), each.textContent));
  window.act = (subject, action) => game.incarnate.click(subject.uuid, { label: action.kind, action });

  /** Posts a card that moves the meter of this actor by one. An area is drawn on by the operative. */
  window.spend = async (member, name = member.who) => {
    if (member.spend === "damage") await game.incarnate.damage(actor(name), 1, "aggravated");
    if (member.spend === "invoke") await game.incarnate.invoke(game.actors.get("NadiaOsei0000000"), actor(name));
    if (member.spend === "award") await act(actor(name), { kind: "award", points: -1, reason: "Dues" });
    return game.messages.contents.findLast(({ isAuthor }) => isAuthor).id;
  };

  /** Shows each tab of a sheet in turn. */
  window.eachTab = async (sheet, visit) => {
    await sheet.render({ force: true });
    const tabs = [...sheet.element.querySelectorAll(".inc-tab")].map(({ dataset }) => dataset.tab);
    for (const tab of tabs.length ? tabs : [undefined]) {
      if (tab) sheet.changeTab(tab, "main");
      await sheet.render();
      await visit(sheet.element, tab);
    }
    await sheet.close();
  };

  const shown = async (selector) => {
    while (!document.querySelector(selector)) await nextTask();
    return document.querySelector(selector);
  };
  /** Shows all that can be opened from an actor: tabs, Items, the builder's steps and the printout. */
  window.tour = async (subject, visit) => {
    await eachTab(subject.sheet, visit);
    const sheet = await subject.sheet.render({ force: true });
    const tool = (name) => sheet.element.querySelector(`[data-action=tool][data-value=${name}]`);
    if (tool("build")) {
      tool("build").click();
      const builder = foundry.applications.instances.get((await shown(".inc-builder:has(.inc-step)")).id);
      for (const step of builder.element.querySelectorAll(".inc-step")) {
        step.click();
        await builder.render();
        await visit(builder.element, "builder");
      }
      await builder.close();
    }
    if (tool("print")) {
      await new Promise((resolve) => ((window.print = resolve), tool("print").click()));
      await visit(document.querySelector(".inc-print"), "print");
      dispatchEvent(new Event("afterprint"));
    }
    await sheet.close();
  };

  // A refusal is a warning. An error is always a fault.
  const { error } = ui.notifications;
  ui.notifications.error = (message) => (console.error(`Notified: ${message}`), error(message));
}

export async function equip(seat) {
  await seat.run(helpers);
  return seat;
}

export async function reload(seat) {
  await seat.reload();
  return equip(seat);
}

export const seatAll = (join, ...users) => Promise.all(users.map(async (user) => equip(await join(user))));

export const cardOf = (seat, id) => seat.page.locator(`#chat-log [data-message-id="${id}"]`);
export const spend = (seat, member, name) => seat.run(([who, as]) => spend(who, as), [member, name]);
export const settle = (...seats) => Promise.all(seats.map((seat) => seat.run(() => idle())));
