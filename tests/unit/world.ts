import { fallingDue } from "../../src/resolution/effects";
import { emptyReceipt, fileReceipt } from "../../src/resolution/receipts";
import { getProperty, mergeInto, setProperty } from "../host/common/objects";
import { entries, fit } from "./content";
import { scripted } from "./dice";

let made = 0;
export const newId = () => `id${++made}`;

export function entryOf(type, slug) {
  const found = entries.find((each) => each.type === type && each.system.slug === slug);
  if (!found) throw new Error(`There is no ${type} "${slug}".`);
  return structuredClone(found);
}

/** A world without Foundry, in which the rules' changes are applied to plain data. */
export class GameWorld {
  now = 0;
  people = new Map();
  turns = new Map();
  done = [];

  constructor(game, rulebook) {
    Object.assign(this, { game, rulebook });
  }

  /** Adds a character with no Items, and gives its UUID. */
  put(type, data) {
    const uuid = `Actor.${newId()}`;
    this.people.set(uuid, {
      uuid,
      name: uuid,
      img: "",
      type,
      system: fit(type, data, "Actor"),
      items: [],
      effects: [],
    });
    return uuid;
  }

  // A fresh snapshot each time, since the rules remember what they derive from one.
  character = (uuid) => ({
    ...this.people.get(uuid),
    items: [...this.people.get(uuid).items],
    statuses: this.people.get(uuid).effects.flatMap(({ statuses }) => statuses),
  });
  catalogue = () => entries;
  turnOf = (uuid) => this.turns.get(uuid);
  deeds = (uuid) => this.done.filter(({ actor }) => !uuid || actor === uuid);
  everyone = () => [...this.people.keys()].map(this.character);
  waiting = () => [];
  houseRules = {};
  house = (_game, usual) => ({ ...usual, ...this.houseRules });
  newId = newId;
  stamp = () => ++made;

  give(uuid, kind, slug, picks = {}) {
    const { item, purchase, brings } = this.rulebook.acquire(
      this.character(uuid),
      { ...entryOf(`${this.game}-${kind}`, slug), _id: newId() },
      picks,
      this,
    );
    const person = this.people.get(uuid);
    person.items = [...person.items.filter(({ _id }) => _id !== item._id), item];
    if (purchase) person.system.ledger[newId()] = purchase;
    if (brings) this.apply(brings);
    return item;
  }

  /** Moves the clock, or ends a scene or session. Gives the card that falls due for this character, if one does. */
  advance(uuid, seconds, ...endings) {
    this.now += seconds;
    const cards = this.everyone().map((person) => [
      person.uuid,
      fallingDue(person, { now: this.now, endings }, (dues) => this.rulebook.due(person, dues, this)),
    ]);
    for (const [, card] of cards) if (card) this.apply(card);
    return new Map(cards).get(uuid);
  }

  value = (uuid, slug) => this.rulebook.value(this.character(uuid), slug, this);

  /** Does an action with these dice, and applies it to everyone. */
  act(uuid, action, ...dice) {
    // Through JSON, as a card stores it.
    const outcome = JSON.parse(
      JSON.stringify(scripted(this.rulebook.act(this.character(uuid), action, this), ...dice)),
    );
    this.done.push({
      actor: uuid,
      action,
      worldTime: this.now,
      at: this.stamp(),
      checks: outcome.parts.filter(({ kind, secret }) => kind === "check" && !secret),
    });
    this.apply(outcome);
    return outcome;
  }

  harm = (uuid, points) =>
    this.act(uuid, { kind: "harm", harm: points < 0 ? "healing" : "direct", formula: `${Math.abs(points)}` });

  apply({ changes }) {
    for (const { actor, changes: theirs } of changes) {
      const person = this.people.get(actor);
      for (const change of theirs) this.#change(person, change);
      const { outgrown } = this.rulebook.condition(this.character(actor), this);
      person.effects = person.effects.filter(({ _id }) => !outgrown.includes(_id));
    }
  }

  #change(person, change) {
    const list = { Item: "items", ActiveEffect: "effects" }[change.collection];
    const name = change.name?.key ?? change.name;
    if (change.kind === "count")
      mergeInto(person.system, fileReceipt(person.system, newId(), { ...emptyReceipt(0), counts: [change] }).merge);
    if (change.kind === "remove") person[list] = person[list].filter(({ _id }) => _id !== change.id);
    if (change.kind === "effect") {
      const system = fit("timed", change.system, "ActiveEffect");
      person.effects = [...person.effects, { _id: newId(), name, statuses: change.statuses ?? [], system }];
    }
    if (change.kind === "item") {
      const base = change.slug ? entryOf(change.type, change.slug) : { name, type: change.type };
      person.items = [
        ...person.items,
        { ...base, _id: change.id ?? newId(), system: fit(change.type, { ...base.system, ...change.system }) },
      ];
    }
    if (change.kind === "edit")
      setProperty((list ? person[list].find(({ _id }) => _id === change.id) : person).system, change.path, change.to);
  }

  stored = (uuid, path) => getProperty(this.people.get(uuid).system, path);
}

export const partOf = ({ parts }, kind) => parts.find((part) => part.kind === kind);

/** What a note says: content's own text, or its translation key. */
export const wordOf = (text) => text.key?.replace("INCARNATE.", "") ?? text;

export const notesOf = ({ parts }) => parts.filter(({ kind }) => kind === "note").map(({ text }) => wordOf(text));

/** As `notesOf`, with only the last word of each key. */
export const briefNotesOf = ({ parts }) =>
  parts.filter(({ kind }) => kind === "note").map(({ text }) => text.key?.split(".").at(-1) ?? text);
