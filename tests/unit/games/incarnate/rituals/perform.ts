import { expect } from "vitest";
import { partOf, World } from "../people";
import { notesOf, wordOf } from "../../../world";

export const [MINUTE, HOUR, DAY, WEEK, MONTH, YEAR] = [60, 3600, 86_400, 604_800, 2_592_000, 31_536_000];

/** A die that gives each degree at any rating from 50 to 83. */
export const DIE = { feat: 1, excellent: 10, good: 28, basic: 50, fail: 90, botch: 100 };
export const SUCCESSES = ["feat", "excellent", "good", "basic"];

// Thema checks, for a Thema from 20 to 80.
export const NO_EPIPHANY = [90];
export const NO_SURGE = [15];
export const SURGE_OF_ONE = [90, 15];
const NO_POSSESSION = 90;

/** The dice that follow a Channel check with no past life. A Botch brings a Surge of tally 1. */
export const upheavalDice = (degree) => ({ feat: NO_EPIPHANY, botch: SURGE_OF_ONE })[degree] ?? [];

export { notesOf };

export const valuesOf = ({ parts }, key) =>
  parts.filter(({ kind, text }) => kind === "note" && wordOf(text) === key).map(({ text }) => text.values);

/** Each Epiphany or Surge that a card leaves for the GM to pick. */
export const upheavalsOf = ({ parts }) =>
  parts
    .filter(({ kind, choices }) => kind === "offer" && choices[0].action.kind === "upheaval")
    .map(({ actor, choices: [{ action }] }) => [actor, action.upheaval, action.tally]);

/** A ritual's card, whose steps open and close as they do in chat. */
class Performance {
  constructor(world, card) {
    this.world = world;
    this.card = card;
    this.waiting = card.parts.filter(({ kind, abandons }) => kind === "offer" && !abandons);
    this.chance = valuesOf(card, "ritual.chance")[0]?.percent;
  }

  get open() {
    return this.waiting.filter(({ order }) => order === this.waiting[0].order);
  }

  /** Takes the first open step. Its first die may be named by the degree that it must give. */
  roll(...dice) {
    const [offer] = this.open;
    expect(offer, "no step is open").toBeDefined();
    const { actor, choices, order, retries } = offer;
    const outcome = this.world.act(actor, choices[0].action, ...dice.map((die) => DIE[die] ?? die));
    const { rating, degree } = partOf(outcome, "check") ?? {};
    if (dice[0] in DIE) expect(degree, `the degree at a rating of ${rating}`).toBe(dice[0]);
    if (!(outcome.failed && retries))
      this.waiting = this.waiting.filter((each) => each !== offer && !(outcome.failed && each.order > order));
    return { ...outcome, actor, rating, degree, blind: !!choices[0].action.blind, notes: notesOf(outcome) };
  }

  /** Takes a step that Channels a past life, which does not take over. */
  channel(degree, die = degree) {
    const step = this.roll(die, ...upheavalDice(degree), ...(SUCCESSES.includes(degree) ? [NO_POSSESSION] : []));
    expect(step.degree).toBe(degree);
    return step;
  }
}

export class RitualWorld extends World {
  cast(caster, slug, choices = {}) {
    const known = this.items(caster, "ritual").find(({ system }) => system.slug === slug);
    const item = (known ?? this.give(caster, "ritual", slug))._id;
    return new Performance(this, this.act(caster, { kind: "cast", item, ...choices }));
  }

  /** Uses the thing that a ritual has left with its holder. */
  use(holder, target) {
    const effect = this.effects(holder).find(({ system }) => system.state.use)._id;
    return new Performance(this, this.act(holder, { kind: "cast", effect, target }));
  }

  /** An Incarnate with Channel 60 and one past life. */
  incarnate(ratings = {}, past = {}) {
    const uuid = this.add({ channel: 60, ...ratings });
    return [uuid, this.addLife(uuid, past)];
  }

  channel = (uuid, life, slug, degree = "good") =>
    this.act(
      uuid,
      { kind: "channel", life, slug },
      DIE[degree],
      ...upheavalDice(degree),
      ...(SUCCESSES.includes(degree) ? [NO_POSSESSION] : []),
    );

  effects = (uuid) => this.character(uuid).effects;
  items = (uuid, kind) => this.character(uuid).items.filter(({ type }) => type === `incarnate-${kind}`);
  marks = (uuid) => this.items(uuid, "mark").map(({ system }) => system.kind);
  features = (uuid) => this.items(uuid, "feature").map(({ system }) => system.slug);

  /** The seconds left to each of a character's effects, or null for one that the clock does not end. */
  spans = (uuid) => this.effects(uuid).map(({ system: { dueAt } }) => dueAt && dueAt - this.now);

  /** Gives a Stigma by driving Balance to Discord. */
  stigmatise = (uuid, reason) => this.act(uuid, { kind: "shift", points: -100, reason });
}
