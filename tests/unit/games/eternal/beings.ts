import { rulebook } from "../../../../src/games/eternal/rules/rulebook";
import { firstCheck } from "../../../../src/resolution/dice";
import { sizeOf } from "../../../../src/resolution/pool";
import { fit } from "../../content";
import { GameWorld, newId } from "../../world";

export { briefNotesOf as notesOf, partOf } from "../../world";

export const [HOUR, DAY] = [3600, 86_400];

/** The faces of a pool with so many successes, at any difficulty from 3 up. */
export const dice = (size, successes = 0) => Array.from({ length: size }, (_, place) => (place < successes ? 10 : 2));

/** The actions that a card offers, each with who answers and whether the GM alone sees it. */
export const offersOf = ({ parts }) =>
  parts
    .filter(({ kind }) => kind === "offer")
    .flatMap(({ choices, actor, secret = false }) => choices.map(({ action }) => ({ ...action, actor, secret })));

export const offered = (card, kind) => offersOf(card).find((action) => action.kind === kind);

export class World extends GameWorld {
  constructor() {
    super("eternal", rulebook);
  }

  /** Gives the new character's UUID. Unless given, Memory and Willpower are 5, Discord 3 and Attributes 1. */
  add(ratings = {}, system = {}, type = "eternal") {
    return this.put(type, { ...system, ratings });
  }

  spirit = (ratings) => this.add(ratings, {}, "spirit");

  /** Gives an Item that no compendium holds, and returns its id. */
  make(uuid, kind, system = {}) {
    const [_id, type] = [newId(), `eternal-${kind}`];
    this.people.get(uuid).items.push({ _id, name: _id, img: "", type, system: fit(type, system) });
    return _id;
  }

  /** The pool that an action would roll first, with its size. */
  preview(uuid, action) {
    const pool = firstCheck(rulebook.act(this.character(uuid), action, this));
    return { ...pool, size: sizeOf(pool) };
  }

  /** Sets points, as their dots on the sheet do. */
  points(uuid, trait, value) {
    const count = rulebook.gauges(this.character(uuid))[`${trait}.value`].countTo(value);
    this.apply({ changes: [{ actor: uuid, changes: [count] }] });
  }

  /** Changes stored values by hand. */
  set(uuid, path, to) {
    this.apply({ changes: [{ actor: uuid, changes: [{ kind: "edit", path, to }] }] });
  }

  wound = (uuid, levels, severity) => this.act(uuid, { kind: "harm", harm: "direct", formula: `${levels}`, severity });
  values = (uuid, ...slugs) => slugs.map((slug) => this.value(uuid, slug));
  statuses = (uuid) => this.character(uuid).statuses;

  /** Gives a character the effect that falls due each day, as a client does. */
  wind(uuid) {
    const { clock } = rulebook.condition(this.character(uuid), this);
    this.apply({ changes: [{ actor: uuid, changes: [clock] }] });
    return uuid;
  }

  /** As a client does, keeps the effect that mirrors wounds. */
  apply(outcome) {
    super.apply(outcome);
    for (const { actor } of outcome.changes) {
      const being = this.people.get(actor);
      const { effect } = rulebook.condition(this.character(actor), this);
      const wanted = effect && { ...effect, _id: "wounds", system: fit("timed", effect.system, "ActiveEffect") };
      const shown = being.effects.find(({ _id }) => _id === "wounds");
      if (shown?.system.every === wanted?.system.every && shown?.statuses[0] === wanted?.statuses[0]) continue;
      being.effects = [...being.effects.filter((each) => each !== shown), ...(wanted ? [wanted] : [])];
    }
  }
}
