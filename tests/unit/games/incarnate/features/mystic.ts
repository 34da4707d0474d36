import { problemsOf } from "../../../../../src/games/incarnate/rules/problems";
import { profileOf } from "../../../../../src/games/incarnate/rules/profile";
import { partOf, World } from "../people";
import { wordOf } from "../../../world";

export const [MINUTE, HOUR, DAY, WEEK, MONTH] = [60, 3600, 86_400, 604_800, 2_592_000];

/** A die for each degree of a check at 50. */
export const [FEAT, EXCELLENT, GOOD, BASIC, FAIL, BOTCH] = [3, 10, 25, 45, 70, 99];

export { notesOf } from "../../../world";

export const choicesOf = (card) => (card?.parts ?? []).flatMap(({ choices = [] }) => choices);

export const ratingsOf = ({ parts }, kind) => parts.filter((part) => part.kind === kind).map(({ rating }) => rating);

/** An Incarnate with every Attribute and Channel at 50, and two past lives, so that their Thema is 30. */
export class Mystic {
  constructor(ratings = {}, world = new World()) {
    this.world = world;
    this.uuid = world.add({ channel: 50, ...ratings });
    this.elder = world.addLife(this.uuid, { history: 40 }, { born: 1200 });
    this.life = world.addLife(this.uuid, { strength: 80, finance: 45, archery: 40 }, { born: 1700 });
  }

  get person() {
    return this.world.character(this.uuid);
  }

  take = (slug, picks = {}) => this.world.give(this.uuid, "feature", slug, picks);
  /** Takes a Feature for the later of the two lives. */
  bond = (slug, picks = {}) => this.take(slug, { within: this.life, ...picks });
  value = (slug) => this.world.value(this.uuid, slug);
  values = (...slugs) => slugs.map(this.value);
  act = (action, ...dice) => this.world.act(this.uuid, action, ...dice);
  wait = (seconds, ...endings) => this.world.advance(this.uuid, seconds, ...endings);
  check = (slug, choices = {}, die = 50) => this.world.check(this.uuid, slug, choices, die);
  ratings = (...slugs) => slugs.map((slug) => this.check(slug).rating);
  problems = (life = "") => problemsOf(this.person, life).map(({ text }) => wordOf(text).replace("problem.", ""));
  marks = () => this.person.items.filter(({ type }) => type === "incarnate-mark").map(({ system }) => system.kind);
  possessor = () => profileOf(this.person).possessor?._id;
  shift = (points, ...dice) => this.act({ kind: "shift", points, reason: "" }, ...dice);

  /** The rating of a check with the situation that has this label ticked. */
  ticked(slug, label, times = 1) {
    const { id } = this.check(slug).situations.find(({ when }) => when === label);
    return this.check(slug, { ticks: { [id]: times } }).rating;
  }

  button = (label) => profileOf(this.person).rules.find(({ situation }) => situation === label);
  press = (label, ...dice) => this.act({ kind: "use", rule: this.button(label).id }, ...dice);

  /** After a success, the second die is the past life's check for possession. */
  channel = (slug, ...dice) => this.act({ kind: "channel", life: this.life, slug }, ...dice);
  channelRating = (slug, life = this.life, choices = {}) =>
    partOf(this.act({ kind: "channel", life, slug, ...choices }, 90), "check").rating;
  channels = () => this.person.effects.filter(({ system }) => system.state.channel);
  endChannel = () => this.act({ kind: "end", effect: this.channels()[0]._id });

  /** What taking something adds to the points spent. */
  priceOf(kind, slug, picks = {}) {
    const before = this.value("cp-spent");
    this.world.give(this.uuid, kind, slug, picks);
    return this.value("cp-spent") - before;
  }

  /** Ends character creation. */
  award = (points) => this.act({ kind: "award", points, reason: "Play" });

  /** Rolls a check, and gives a way to apply the first remedy on its card. */
  regret(slug, die) {
    const check = this.check(slug, {}, die);
    const amendment = { check, remedy: check.remedies[0]?.id };
    return (...dice) => partOf(this.act({ kind: "check", slug, amendment }, ...dice), "check");
  }
}
