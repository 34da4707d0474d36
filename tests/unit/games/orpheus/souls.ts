import { effectChoices } from "../../../../src/games/orpheus/rules/powers";
import { rulebook } from "../../../../src/games/orpheus/rules/rulebook";
import { ATTRIBUTES, SKILLS } from "../../../../src/games/orpheus/rules/types";
import { firstCheck } from "../../../../src/resolution/dice";
import { sizeOf } from "../../../../src/resolution/pool";
import { fit } from "../../content";
import { GameWorld, newId } from "../../world";

export { briefNotesOf as notesOf, partOf } from "../../world";

/** The faces of a pool with so many successes, and no die that adds another. */
export const dice = (size, successes = 0) => Array.from({ length: size }, (_, place) => (place < successes ? 8 : 2));

export const poolsOf = ({ parts }) => parts.filter(({ kind }) => kind === "pool");

export class World extends GameWorld {
  constructor() {
    super("orpheus", rulebook);
  }

  /** Gives the new character's UUID. Attributes are 2 unless given, and a spook's Echo is 4: 7 Vitality in all. */
  add({ morality, ...ratings } = {}, type = "spook") {
    const among = (slugs, usual) => Object.fromEntries(slugs.map((slug) => [slug, ratings[slug] ?? usual]));
    const others = Object.entries(ratings).filter(([slug]) => ![...ATTRIBUTES, ...SKILLS].includes(slug));
    const data = {
      attributes: among(ATTRIBUTES, 2),
      skills: among(SKILLS, 0),
      ...(type === "spook" && { echo: 4 }),
      ...Object.fromEntries(others),
      ...(morality !== undefined && { opening: { morality } }),
    };
    return this.put(type, data);
  }

  /** Gives an Item of a kind that has no compendium. */
  make(uuid, kind, system = {}, name = kind) {
    const item = { _id: newId(), name, img: "", type: `orpheus-${kind}`, system: fit(`orpheus-${kind}`, system) };
    this.people.get(uuid).items.push(item);
    return item;
  }

  held = (uuid, kind, slug) =>
    this.people.get(uuid).items.find(({ type, system }) => type === `orpheus-${kind}` && system.slug === slug) ??
    this.give(uuid, kind, slug);

  /** The pool that an action would roll first, with its size. */
  preview(uuid, action) {
    const pool = firstCheck(rulebook.act(this.character(uuid), action, this));
    return { ...pool, size: sizeOf(pool) };
  }

  pool = (uuid, traits, choices = {}) => this.preview(uuid, { kind: "roll", traits, ...choices }).size;

  /** The action that uses a Horror, which the spook is given if need be. */
  horror = (uuid, slug, step, vitality, choices = {}) => ({
    kind: "horror",
    item: this.held(uuid, "horror", slug)._id,
    step,
    vitality,
    ...choices,
  });

  /** The steps that a character's effects let them take, as actions by key. */
  steps = (uuid) =>
    Object.fromEntries(
      this.people
        .get(uuid)
        .effects.flatMap(effectChoices)
        .map(({ action }) => [action.step, action]),
    );

  /** Brings a Stain out for some turns, with no Spite gained. */
  surface = (uuid, slug, turns = 1) =>
    this.act(uuid, { kind: "tap", points: turns, stains: [this.held(uuid, "stain", slug)._id] }, ...dice(turns, turns));

  /** As a client does, keeps the effect that mirrors wounds. */
  apply(outcome) {
    super.apply(outcome);
    for (const { actor } of outcome.changes) {
      const soul = this.people.get(actor);
      const { effect } = rulebook.condition(this.character(actor), this);
      const shown = soul.effects.find(({ _id }) => _id === "wounds");
      if (shown?.system.every === effect?.system.every && shown?.statuses[0] === effect?.statuses[0]) continue;
      const wanted = effect ? [{ ...effect, _id: "wounds", system: fit("timed", effect.system, "ActiveEffect") }] : [];
      soul.effects = [...soul.effects.filter((each) => each !== shown), ...wanted];
    }
  }
}
