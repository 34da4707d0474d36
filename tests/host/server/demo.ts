import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { randomID } from "../common/objects";

const demo = parse(readFileSync(new URL("demo.yaml", import.meta.url), "utf8"));

export const idOf = (name) =>
  name
    .replace(/[^a-zA-Z0-9]/g, "")
    .padEnd(16, "0")
    .slice(0, 16);

const BARS = { spook: "vitality", living: "health" };
const USERS = { gm: "Gamemaster", gm2: "Second GM", player1: "Player 1", player2: "Player 2" };

/** Items from lines of `kind/slug: stored values`. */
function itemsOf(written, packs, shared = {}, game = "incarnate") {
  const entries = Object.values(packs).flat();
  return Object.entries(written ?? {}).map(([key, system]) => {
    const [kind, slug] = key.split(/[/ ]/);
    const entry = entries.find((each) => each.type === `${game}-${kind}` && each.system.slug === slug);
    if (!entry) throw new Error(`The demo world names ${key}, which no pack holds.`);
    const own = typeof system === "number" ? { rating: system } : system;
    return {
      _id: randomID(),
      name: entry.name,
      type: entry.type,
      img: entry.img,
      system: { ...entry.system, ...own, ...shared },
    };
  });
}

const iconOf = (slug, packs) =>
  Object.values(packs)
    .flat()
    .find(({ system }) => system?.slug === slug).img;

function lifeItems({ icon, items, rapport, ...data }, packs) {
  const _id = idOf(data.name);
  const life = { ...data, _id, type: "incarnate-life", img: iconOf(icon, packs) };
  return [life, ...itemsOf(items, packs, { life: _id }), ...itemsOf(rapport, packs, { bond: _id })];
}

function actorOf({ player, game, items, own = [], effects = [], lives = [], icon, ...data }, packs) {
  return {
    ...data,
    _id: idOf(data.name),
    img: iconOf(icon, packs),
    ownership: player ? { default: 1, [idOf(player)]: 3 } : { default: 0 },
    prototypeToken: { actorLink: !!player, bar1: { attribute: BARS[data.type] ?? "hp" } },
    effects: effects.map((effect) => ({ ...effect, _id: randomID(), type: "timed", img: iconOf(icon, packs) })),
    items: [
      ...itemsOf(items, packs, {}, game),
      ...own.map(({ icon: its, ...item }) => ({ ...item, _id: randomID(), img: iconOf(its, packs) })),
      ...lives.flatMap((life) => lifeItems(life, packs)),
    ],
  };
}

/** A fresh world: four users, and unless `empty` the demo's characters, tokens and journal. */
export function demoWorld(system, empty = false) {
  const { actors, tokens, journal } = empty ? { actors: [], tokens: [], journal: [] } : demo;
  const characterOf = (key) => actors.find(({ player }) => player === key)?.name;
  return structuredClone({
    User: Object.entries(USERS).map(([key, name]) => ({
      _id: idOf(key),
      name,
      role: key.startsWith("gm") ? 4 : 1,
      character: characterOf(key) ? idOf(characterOf(key)) : null,
    })),
    Actor: actors.map((actor) => actorOf(actor, system.packs)),
    Scene: [
      {
        _id: idOf("scene"),
        name: "The table",
        tokens: tokens.map(({ name, actor = name }) => ({
          _id: idOf(name),
          name,
          actorId: idOf(actor),
          actorLink: actor === name,
          delta: {},
        })),
      },
    ],
    JournalEntry: journal.map(({ name, content }) => ({
      _id: idOf(name),
      name,
      ownership: { default: 2 },
      pages: [{ _id: idOf("page"), name, type: "text", text: { content } }],
    })),
    Item: [],
    ChatMessage: [],
    Combat: [],
    Macro: [],
    RollTable: [],
    Setting: [{ _id: idOf("time"), key: "core.time", value: 0 }],
    packs: { ...system.packs, "world.characters": [] },
  });
}
