// An average Incarnate with two past lives.
import { profileOf } from "../../../../src/games/incarnate/rules/profile";
import { ATTRIBUTES } from "../../../../src/games/incarnate/rules/types";
import { partOf, World } from "./people";

export const [MINUTE, HOUR, DAY, WEEK] = [60, 3600, 86_400, 604_800];
export const AVERAGE = Object.fromEntries(ATTRIBUTES.map((slug) => [slug, 50]));
// Dice against a rating of 50. Against her Thema of 30, all but BASIC are the same degree.
export const [FEAT, EXCELLENT, GOOD, BASIC, FAIL, BOTCH] = [1, 8, 17, 40, 80, 100];

export let world, who, thief, smith;

export function startAfresh() {
  world = new World();
  who = world.add({ ...AVERAGE, channel: 50, medicine: 50, stealth: 30 });
  thief = world.addLife(who, { ...AVERAGE, agility: 80, stealth: 70, medicine: 20 });
  smith = world.addLife(who, { ...AVERAGE, strength: 80, endurance: 90 });
}

export const value = (slug) => world.value(who, slug);
export const effects = () => world.character(who).effects;
export const itemAt = (id) => world.character(who).items.find(({ _id }) => _id === id);
export const give = (slug, picks) => world.give(who, "feature", slug, picks);
export const features = () => profileOf(world.character(who)).features.map(({ system }) => system.slug);
export const channel = (life, slug, dice, more = {}) =>
  world.act(who, { kind: "channel", life, slug, ...more }, ...dice);
/** A Channel that succeeds, and whose life does not take over. */
export const draw = (life, slug, die = BASIC, more = {}) => channel(life, slug, [die, FAIL], more);
export const notes = ({ parts }) => parts.filter(({ kind }) => kind === "note");
export const noteOf = (outcome, key) => notes(outcome).find(({ text }) => text.key === `INCARNATE.${key}`);
export const lines = ({ parts }) => parts.filter(({ kind }) => kind === "line");
export const press = (card, ...dice) => world.act(who, partOf(card, "offer").choices[0].action, ...dice);
export const tallyOf = (outcome) => partOf(outcome, "offer")?.choices[0].action.tally ?? 0;
export const isPossessed = () => !!profileOf(world.character(who)).possessor;
