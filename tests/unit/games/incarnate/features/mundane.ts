import { expect } from "vitest";
import { isButton } from "../../../../../src/games/incarnate/rules/activations";
import { pointsOf } from "../../../../../src/games/incarnate/rules/points";
import { problemsOf } from "../../../../../src/games/incarnate/rules/problems";
import { profileOf } from "../../../../../src/games/incarnate/rules/profile";
import { World } from "../people";

export const [MINUTE, HOUR, DAY, WEEK] = [60, 3600, 86_400, 604_800];

/** A character as their player handles them. Attributes that are not given are 50. */
export class Player {
  constructor(ratings = {}, world = new World()) {
    this.world = world;
    this.uuid = world.add(ratings);
  }

  get character() {
    return this.world.character(this.uuid);
  }

  take(slug, picks = {}) {
    this.world.give(this.uuid, "feature", slug, picks);
    return this;
  }

  act = (action, ...dice) => this.world.act(this.uuid, action, ...dice);
  wait = (seconds) => this.world.advance(this.uuid, seconds);
  values = (...slugs) => slugs.map((slug) => this.world.value(this.uuid, slug));
  check = (slug, choices = {}, die = 50) => this.world.check(this.uuid, slug, choices, die);
  ratings = (...slugs) => slugs.map((slug) => this.check(slug).rating);
  degrees = (slug, ...dice) => dice.map((die) => this.check(slug, {}, die).degree);
  situations = (slug, choices = {}) => this.check(slug, choices).situations.map(({ when }) => when);
  skillPoints = () => pointsOf(this.character).headings.skills;

  /** A check with the situation that has this label ticked. */
  ticked(slug, label, { times = 1, die = 50, ...choices } = {}) {
    const situation = this.check(slug, choices).situations.find(({ when }) => when === label);
    expect(situation, `${slug} offers "${label}"`).toBeDefined();
    return this.check(slug, { ...choices, ticks: { [situation.id]: times } }, die);
  }

  buttons = () => profileOf(this.character).rules.filter(isButton);

  /** Presses the button with this label. Gives the ratings that were rolled against, and what the card says. */
  press(label, ...dice) {
    const button = this.buttons().find(({ situation }) => situation === label);
    expect(button, `a button reads "${label}"`).toBeDefined();
    const { parts } = this.act({ kind: "use", rule: button.id }, ...dice);
    return {
      ratings: parts.filter(({ kind }) => kind === "check").map(({ rating }) => rating),
      says: parts.find(({ kind }) => kind === "note")?.text,
    };
  }

  /** The kinds of problem on the sheet, apart from the lack of past lives. */
  problems = () =>
    problemsOf(this.character)
      .map(({ text }) => text.key.split(".").at(-1))
      .filter((kind) => kind !== "noLives");

  /** Ends character creation. */
  startPlay() {
    this.act({ kind: "award", points: 100, reason: "First session" });
    return this;
  }

  /** What the card of a purchase takes from the character's points. */
  priceOfRaising(slug) {
    const [before] = this.values("cp-left");
    this.act({ kind: "buy", slug, life: "", waived: true });
    return before - this.values("cp-left")[0];
  }

  /** Channels the Strength of a past life that has this Feature. Says whether the Feature came too. */
  isYokedBy(slug) {
    const life = this.world.addLife(this.uuid);
    const { _id } = this.world.give(this.uuid, "feature", slug, { within: life });
    this.act({ kind: "channel", life, slug: "strength" }, 15, 80);
    expect(this.character.effects).toHaveLength(1);
    return profileOf(this.character).features.some((feature) => feature._id === _id);
  }
}

export const having = (slug, ratings = {}, picks = {}) => new Player(ratings).take(slug, picks);

/** The ratings of a check without a situation, and with it. */
export const offAndOn = (player, slug, label) => [player.check(slug).rating, player.ticked(slug, label).rating];

/** What a button rolls against, and what its card says on that very number and on one more. */
export function eitherWay(make, label, rating) {
  const [passed, failed] = [rating, rating + 1].map((die) => make().press(label, die));
  return [...passed.ratings, passed.says, failed.says];
}
