// Morality and the Spite rating are one number, read from opposite ends.
import type { Change } from "../../../resolution/changes";
import { removeItem } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import { clamp } from "../../../resolution/numbers";
import type { Action, Choice } from "../../../resolution/outcome";
import { phrase } from "../../../resolution/phrase";
import { countMorality, countSpite } from "./counts";
import { ICONS } from "./icons";
import type { Heading, Play } from "./play";
import { rollPlain } from "./pools";
import { profileOf } from "./profile";
import { degenerationDice, ECHO } from "./tables";
import { itemAt, type Soul } from "./types";
import { gain } from "./vitality";

export interface SinAction extends Action {
  kind: "sin";
  level: number;
}

export const TETHER_FATES = ["echo", "morality", "destroyed"] as const;

export interface TetherAction extends Action {
  kind: "tether";
  item: string;
  fate: (typeof TETHER_FATES)[number];
}

/** What the GM gives or takes for a deed: for a cruelty, or for freeing a ghost. */
export interface ReckonAction extends Action {
  kind: "reckon";
  spite: number;
  vitality: number;
  transcended: boolean;
}

/** The button that brings a spook's Stains one nearer their Spite rating, if the two differ. */
export function stainChoice(soul: Soul): Choice | undefined {
  const { stains, spite } = profileOf(soul);
  if (soul.system.nature !== "spook" || stains === spite.rating) return undefined;
  const kind = stains < spite.rating ? "stain" : "cleanse";
  return { label: phrase(`INCARNATE.orpheus.spite.${kind}`), action: { kind }, asks: true };
}

/** Makes a change, and tells of all that follows if it moves the rating. */
export function shift(play: Play, change: Change): void {
  const was = profileOf(play.self).spite.rating;
  play.change(play.self, change);
  const { self } = play;
  const { spite, morality, stains, has } = profileOf(self);
  const { rating } = spite;
  if (rating === was) return;
  const tone = rating > was ? "bad" : "good";
  if (self.system.nature !== "spook") return play.note(phrase("INCARNATE.orpheus.spite.morality", { morality }), tone);
  play.note(phrase("INCARNATE.orpheus.spite.rating", { rating, morality }), tone);
  if (rating > was && rating >= 7) play.note(phrase(`INCARNATE.orpheus.spite.at.${rating}`), tone);
  if (!rating && has("twinned")) play.note(phrase("INCARNATE.orpheus.spite.twinGone"), tone);
  const choice = stainChoice(self);
  const owed = Math.min(Math.abs(rating - was), Math.abs(rating - stains));
  for (let count = 0; choice && count < owed; count++) play.offer(self, choice);
}

export const shiftMorality = (play: Play, by: number): void => shift(play, countMorality(play.self, by));

export function* sin(play: Play, { level }: SinAction): Rolling<Heading> {
  const title = phrase("INCARNATE.orpheus.sin.title");
  const heading = { title, subtitle: phrase("INCARNATE.orpheus.sin.of", { level }), img: ICONS.spite };
  if (level > profileOf(play.self).morality) play.note(phrase("INCARNATE.orpheus.sin.beneath"));
  else if ((yield* rollPlain(play, title, degenerationDice(level))).successes)
    play.note(phrase("INCARNATE.orpheus.sin.remorse"), "good");
  else {
    shiftMorality(play, -1);
    const sanity = yield* rollPlain(play, phrase("INCARNATE.orpheus.sin.sanity"), profileOf(play.self).morality);
    if (!sanity.successes) play.note(phrase("INCARNATE.orpheus.sin.deranged"), "bad");
  }
  return heading;
}

export const echoAt = (echo: number): Change => ({ kind: "edit", path: "echo", to: clamp(echo, ECHO) });

export function settleTether(play: Play, { item, fate }: TetherAction): Heading {
  const { self } = play;
  const tether = itemAt(self, "tether", item);
  play.change(self, removeItem(item));
  if (fate !== "morality") {
    play.change(self, echoAt(profileOf(self).echo + (fate === "echo" ? 1 : -1)));
    play.note(phrase("INCARNATE.orpheus.tether.echoNow", { echo: profileOf(play.self).echo }));
  }
  if (fate !== "echo") shiftMorality(play, fate === "morality" ? 1 : -1);
  return { title: tether.name, subtitle: phrase(`INCARNATE.orpheus.tether.fate.${fate}`), img: tether.img };
}

export function reckon(play: Play, { spite, vitality, transcended }: ReckonAction): Heading {
  const points = Math.max(spite, -profileOf(play.self).spite.points);
  if (points) shift(play, countSpite(play.self, points));
  gain(play, play.self, "vitality", vitality);
  if (transcended) shiftMorality(play, 1);
  return { title: phrase("INCARNATE.orpheus.spite.reckon"), img: ICONS.spite };
}
