// Where a spook is: in the body or out of it, manifested or not, solid or not.
import { apparent } from "../../../resolution/character";
import type { Rolling } from "../../../resolution/dice";
import { lasting } from "../../../resolution/effects";
import type { Action } from "../../../resolution/outcome";
import { Limit, phrase, Refusal, type Phrase } from "../../../resolution/phrase";
import { SECONDS } from "../../../resolution/time";
import { countSpite } from "./counts";
import { ICONS } from "./icons";
import { effect, type Heading, type Play } from "./play";
import { attempt, type PoolChoices } from "./pools";
import { marked, profileOf } from "./profile";
import { interruptRest } from "./rest";
import { FORM_NEEDS, TURN } from "./tables";
import { ofKind, type Soul } from "./types";
import { checkSpook, drain, spend } from "./vitality";
import { woundBody } from "./wounds";

const STASIS = 5 * SECONDS.hour;

export interface ManifestAction extends Action {
  kind: "manifest";
  form: number;
}

export interface ProjectAction extends Action, PoolChoices {
  kind: "project" | "return" | "ripcord";
}

/** A Skimmer's hours out of the body, paid for in Vitality or in wounds. */
export interface UpkeepAction extends Action {
  kind: "upkeep";
  hours: number;
  pays: boolean;
}

export interface VentAction extends Action {
  kind: "vent";
  points: number;
}

export const formName = (form: number): Phrase =>
  phrase(`INCARNATE.orpheus.form.named.${["trace", "apparition", "solid"][form]}`);

export function checkGauze(play: Play): void {
  checkSpook(play.self);
  play.heed(!profileOf(play.self).inGauze && new Limit("INCARNATE.orpheus.refusal.inBody", { actor: play.self.name }));
}

/** How a spook looks to the living. */
export function looks(soul: Soul): Phrase {
  const { value } = profileOf(soul).vitality;
  return phrase(`INCARNATE.orpheus.form.looks.${value >= 8 ? "warm" : value === 7 ? "human" : "dead"}`);
}

export function manifest(play: Play, { form }: Pick<ManifestAction, "form">): Heading {
  checkGauze(play);
  const { name: actor, items } = apparent(play.self);
  const needs = FORM_NEEDS[form] ?? Infinity;
  play.heed(
    profileOf(play.self).vitality.max < needs && new Limit("INCARNATE.orpheus.refusal.tooFaint", { actor, needs }),
  );
  spend(play, form);
  const title = phrase("INCARNATE.orpheus.form.manifested", { form: formName(form) });
  const img = ofKind(items, "shade")[0]?.img ?? ICONS.spook;
  play.end(play.self, (state) => state.form !== undefined);
  play.change(play.self, effect(title, img, { ends: "scene", state: { form } }));

  const { spite, vitality, visage } = profileOf(play.self);
  const stains = play.self.effects.filter(({ system }) => system.state.stain).length - visage;
  play.note(form === 2 ? looks(play.self) : phrase(`INCARNATE.orpheus.form.${form ? "halved" : "slight"}`));
  if (spite.rating >= vitality.max - 1) play.note(phrase("INCARNATE.orpheus.form.spiteful"), "bad");
  if (form && stains > 0) play.note(phrase("INCARNATE.orpheus.form.stained", { stains }), "bad");
  return { title, img };
}

export function passThrough(play: Play): Heading {
  checkGauze(play);
  const title = phrase("INCARNATE.orpheus.form.insubstantial");
  if (!marked(play.self, "insubstantial")) {
    spend(play, 1);
    play.change(play.self, effect(title, ICONS.spook, { ends: "scene", state: { marker: "insubstantial" } }));
  }
  return { title, img: ICONS.spook };
}

/** Matter that goes through gauze takes one Vitality a turn, or none from a spook who has paid to let it. */
export function struck(play: Play, victim = play.self): Heading {
  const soul = play.current(victim);
  const title = phrase("INCARNATE.orpheus.form.struck");
  const spared = marked(soul, "insubstantial") ?? marked(soul, "struck");
  play.note(phrase(`INCARNATE.orpheus.form.${spared ? "harmless" : "torn"}`, { actor: soul.name }));
  if (!spared) {
    const lost = drain(play, soul, 1);
    if (profileOf(soul).has("skimming")) woundBody(play, soul, "bashing", lost);
    if (play.table.turnOf(soul.uuid))
      play.change(
        soul,
        effect(title, ICONS.wounded, { ...lasting(TURN, play.table.now), state: { marker: "struck" } }),
      );
  }
  return { title, img: ICONS.wounded };
}

/** Leaves the body at a time, which may have passed. */
export function leaveBody(play: Play, at = play.table.now): void {
  const every = profileOf(play.self).has("skimming") ? SECONDS.hour : null;
  const timing = { every, dueAt: every && at + every, state: { marker: "projected" as const } };
  interruptRest(play, play.self, true);
  play.change(play.self, effect(phrase("INCARNATE.orpheus.body.projected"), ICONS.lament, timing));
}

function startTransit(play: Play, transit: "out" | "in", seconds: number): void {
  const name = phrase(`INCARNATE.orpheus.body.going.${transit}`);
  play.change(play.self, effect(name, ICONS.rest, { ...lasting(seconds, play.table.now), state: { transit } }));
}

export function* project(play: Play, choices: PoolChoices): Rolling<Heading> {
  const { self } = play;
  const { projector, inGauze, has } = profileOf(self);
  if (!projector || inGauze) throw new Refusal("INCARNATE.orpheus.refusal.noBody", { actor: self.name });
  const underWay = self.effects.some(({ system }) => system.state.transit);
  play.heed(underWay && new Limit("INCARNATE.orpheus.refusal.underWay", { actor: self.name }));
  play.end(self, ({ transit }) => transit);
  if (has("stasis")) startTransit(play, "out", STASIS);
  else if ((yield* attempt(play, self, { traits: ["wits", "composure"], reflexive: false }, choices)).successes)
    leaveBody(play);
  else startTransit(play, "out", SECONDS.minute);
  return { title: phrase("INCARNATE.orpheus.body.project"), img: ICONS.lament };
}

export function returnToBody(play: Play, { kind }: Pick<ProjectAction, "kind">): Heading {
  const { self } = play;
  const { has } = profileOf(self);
  if (!marked(self, "projected") || (kind === "ripcord" && !has("skimming")))
    throw new Refusal("INCARNATE.refusal.unknownAction", { actor: self.name });
  interruptRest(play, self, true);
  // What belongs to the gauze is left behind with it.
  play.end(
    self,
    ({ marker, form, stain, working }) =>
      marker === "projected" ||
      marker === "insubstantial" ||
      form !== undefined ||
      stain ||
      working?.caster === self.uuid,
  );
  if (has("stasis")) startTransit(play, "in", STASIS);
  if (kind === "ripcord") woundBody(play, self, "bashing", 1);
  return { title: phrase(`INCARNATE.orpheus.body.${kind}`), img: ICONS.lament };
}

export function offerUpkeep(play: Play, hours: number): void {
  const choice = (pays: boolean) => {
    const action: UpkeepAction = { kind: "upkeep", hours, pays };
    return { label: phrase(`INCARNATE.orpheus.body.${pays ? "pay" : "suffer"}`, { hours }), action };
  };
  play.note(phrase("INCARNATE.orpheus.body.upkeep"));
  play.offer(play.self, choice(true), choice(false));
}

/** The hours that Vitality cannot cover are taken as wounds. */
export function upkeep(play: Play, { hours, pays }: UpkeepAction): Heading {
  woundBody(play, play.self, "bashing", hours - (pays ? drain(play, play.self, hours, true) : 0));
  return { title: phrase("INCARNATE.orpheus.body.upkeep"), img: ICONS.lament };
}

export function vent(play: Play, { points }: VentAction): Heading {
  const { self } = play;
  const { has, spite } = profileOf(self);
  if (!has("stasis") || points > spite.points)
    throw new Refusal("INCARNATE.orpheus.refusal.vent", { actor: self.name, left: spite.points });
  play.change(self, countSpite(self, -points));
  woundBody(play, self, "bashing", points);
  return { title: phrase("INCARNATE.orpheus.body.vent"), img: ICONS.spite };
}
