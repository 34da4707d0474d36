import { editItem, removeItem } from "../../../resolution/changes";
import { slugOf } from "../../../resolution/character";
import type { Rolling } from "../../../resolution/dice";
import { lasting } from "../../../resolution/effects";
import type { Action } from "../../../resolution/outcome";
import { Limit, phrase, Refusal } from "../../../resolution/phrase";
import { NEVER_AGAIN } from "../../../resolution/pool";
import { rule, type Rules } from "../../../resolution/rule-entries";
import { countSpite } from "./counts";
import { checkGauze } from "./forms";
import { ICONS } from "./icons";
import { shift } from "./morality";
import { effect, type Heading, type Play } from "./play";
import { attempt, rollPlain, type PoolChoices } from "./pools";
import { marked, profileOf } from "./profile";
import { TURN } from "./tables";
import { ofKind, type ItemOf, type OrpheusTable, type Soul } from "./types";
import { checkRoom, gain, spend } from "./vitality";
import { rulesAt, workingOf } from "./workings";

/** Draws on Spite: for Vitality, or with `stains` to bring those out for a turn a point. */
export interface TapAction extends Action {
  kind: "tap";
  points: number;
  stains?: string[];
  /** A Hue pays in Vitality instead, and risks nothing. */
  safely?: boolean;
}

/** Gains or loses one level of a Stain. */
export interface StainAction extends Action {
  kind: "stain" | "cleanse";
  slug?: string;
  choice?: string;
}

export function mostToTap(soul: Soul): number {
  const { rating, points } = profileOf(soul).spite;
  return Math.max(rating, points);
}

/** At rating 9, two Stains or three points in one scene bring the Spectres. */
function drawNotice(play: Play, points: number, stains: string[]): void {
  const { self } = play;
  if (profileOf(self).spite.rating !== 9) return;
  const was = self.effects.find(({ system }) => system.state.drawn)?.system.state.drawn ?? { points: 0, stains: [] };
  const drawn = { points: was.points + points, stains: [...new Set([...was.stains, ...stains])] };
  const noticed = (its: typeof drawn) => its.points >= 3 || its.stains.length >= 2;
  play.end(self, (state) => state.drawn);
  play.change(
    self,
    effect(phrase("INCARNATE.orpheus.spite.drawn", { ...drawn, stains: drawn.stains.length }), ICONS.spite, {
      ends: "scene",
      state: { drawn },
    }),
  );
  if (noticed(drawn) && !noticed(was)) play.tellGM(phrase("INCARNATE.orpheus.spite.visit", { actor: self.name }));
}

function surface(play: Play, stain: ItemOf<"stain">, turns: number): void {
  const working = { ...workingOf(play, stain), key: "", step: "" };
  play.end(play.self, (state) => state.stain === stain._id);
  const system = {
    ...lasting(turns * TURN, play.table.now),
    rules: rulesAt(working, "", working.level),
    state: { stain: stain._id, working },
  };
  play.change(play.self, effect(stain.name, stain.img, system));
}

export function* tap(play: Play, { points, stains: ids, safely }: TapAction): Rolling<Heading> {
  const { self } = play;
  const stains = ofKind(self.items, "stain").filter(({ _id }) => ids?.includes(_id));
  if (ids && !stains.length) throw new Refusal("INCARNATE.orpheus.refusal.noStain");
  if (ids) checkGauze(play);
  else checkRoom(play, self);
  const title = phrase(`INCARNATE.orpheus.spite.${ids ? "surface" : "tap"}`);
  const paid = !!ids && safely && profileOf(self).has("safe-stains");
  const most = mostToTap(self);
  play.heed(!paid && points > most && new Limit("INCARNATE.orpheus.refusal.tap", { actor: self.name, most }));

  drawNotice(
    play,
    paid ? 0 : points,
    stains.map(({ _id }) => _id),
  );
  if (paid) spend(play, points * stains.length);
  else {
    const { successes } = yield* rollPlain(play, phrase("INCARNATE.orpheus.spite.tap"), points, NEVER_AGAIN);
    if (successes < points) shift(play, countSpite(play.self, points - successes));
  }
  for (const stain of stains) surface(play, stain, points);
  if (ids) play.note(phrase("INCARNATE.orpheus.spite.turns", { turns: points }));
  else gain(play, self, "vitality", points);
  return { title, img: ICONS.spite };
}

/** The Stains that a spook could gain, or gain another level of. */
export const stainsOpenTo = ({ items }: Soul, table: OrpheusTable): ItemOf<"stain">[] =>
  ofKind(table.catalogue(), "stain").filter((entry) => {
    const held = ofKind(items, "stain").find((stain) => slugOf(stain) === slugOf(entry));
    return !held || held.system.level < held.system.maxLevel;
  });

export function changeStain(play: Play, { kind, slug, choice = "" }: StainAction): Heading {
  const { self } = play;
  const held = ofKind(self.items, "stain").find((stain) => slugOf(stain) === slug);
  const stain = kind === "cleanse" ? held : stainsOpenTo(self, play.table).find((entry) => slugOf(entry) === slug);
  if (!stain) throw new Refusal("INCARNATE.orpheus.refusal.noStain");
  const level = (held?.system.level ?? 0) + (kind === "stain" ? 1 : -1);
  if (!held) play.change(self, { kind: "item", type: stain.type, slug, name: stain.name, system: { choice } });
  else play.change(self, level ? editItem(held._id, "level", level) : removeItem(held._id));
  if (kind === "cleanse") play.end(self, (state) => state.stain === held?._id);
  return { title: phrase(`INCARNATE.orpheus.spite.${kind}`), subtitle: stain.name, img: stain.img };
}

/** From rating 8, meeting a Spectre calls for one roll in the scene. */
export function* resistSpectre(play: Play, choices: PoolChoices): Rolling<Heading> {
  const { self } = play;
  const title = phrase("INCARNATE.orpheus.spite.resist");
  play.heed(!!marked(self, "tempted") && new Limit("INCARNATE.orpheus.refusal.onceAScene"));
  const { successes } = yield* attempt(play, self, { traits: ["resolve", "composure"] }, choices);
  const name = phrase(`INCARNATE.orpheus.spite.${successes ? "steady" : "swayed"}`);
  const rules: Rules = successes ? {} : { swayed: rule({ targets: ["on-spectre"], value: -2 }) };
  play.change(self, effect(name, ICONS.spite, { ends: "scene", rules, state: { marker: "tempted" } }));
  return { title, img: ICONS.spite };
}
