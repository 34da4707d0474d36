import { lasting } from "../../../resolution/effects";
import type { Action } from "../../../resolution/outcome";
import { Limit, phrase, Refusal } from "../../../resolution/phrase";
import { countPoints } from "./counts";
import { ICONS } from "./icons";
import { effect, type Heading, type Play } from "./play";
import { marked, profileOf } from "./profile";
import { interruptRest } from "./rest";
import type { TapAction } from "./spite";
import { TURN } from "./tables";
import { isSpook, type Soul } from "./types";

const BURNT = 3;
const WILL_TO_TAP = 4;

export interface DonateAction extends Action {
  kind: "donate";
  points: number;
}

export interface IndulgeAction extends Action {
  kind: "indulge";
  in: "virtue" | "vice";
}

export function checkSpook(soul: Soul): void {
  if (!isSpook(soul)) throw new Refusal("INCARNATE.orpheus.refusal.spooksOnly", { actor: soul.name });
}

export function gain(play: Play, soul: Soul, counter: "vitality" | "willpower", points: number): void {
  const { value, max } = profileOf(play.current(soul))[counter];
  const by = Math.max(-value, Math.min(points, max - value));
  if (by) play.change(soul, countPoints(play.current(soul), counter, by));
}

export function dissipate(play: Play, soul = play.self): Heading {
  const title = phrase("INCARNATE.orpheus.vitality.dissipated");
  play.change(soul, effect(title, ICONS.dead, {}, ["dead"]));
  play.note(phrase("INCARNATE.orpheus.vitality.gone", { actor: soul.name }), "bad");
  return { title, img: ICONS.dead };
}

/** At zero, Willpower burns by itself. Without any, Spite is the last resort of those strong enough to tap it. */
function hitZero(play: Play, soul: Soul): void {
  const { willpower, vitality, spite } = profileOf(soul);
  if (willpower.value) {
    gain(play, soul, "willpower", -1);
    gain(play, soul, "vitality", BURNT);
    play.note(phrase("INCARNATE.orpheus.vitality.burnt", { actor: soul.name }), "bad");
  } else if (vitality.max >= WILL_TO_TAP && (spite.rating || spite.points)) {
    const tap: TapAction = { kind: "tap", points: 1 };
    play.note(phrase("INCARNATE.orpheus.vitality.failing", { actor: soul.name }), "bad");
    play.offer(
      soul,
      { label: phrase("INCARNATE.orpheus.spite.tap"), action: tap, asks: true },
      { label: phrase("INCARNATE.orpheus.vitality.letGo"), action: { kind: "dissipate" } },
    );
  } else if (!soul.statuses.includes("dead")) dissipate(play, soul);
}

/** Takes Vitality away, with all that follows at zero. Gives how much there was to take. */
export function drain(play: Play, soul: Soul, points: number, cost = false): number {
  if (points <= 0 || !isSpook(soul)) return 0;
  const lost = Math.min(points, profileOf(play.current(soul)).vitality.value);
  if (lost) play.change(soul, { ...countPoints(play.current(soul), "vitality", -lost), cost });
  interruptRest(play, soul, true);
  if (!profileOf(play.current(soul)).vitality.value) hitZero(play, play.current(soul));
  return lost;
}

export function spend(play: Play, points: number): void {
  const { name: actor } = play.self;
  const { value: left } = profileOf(play.self).vitality;
  play.heed(points > left && new Limit("INCARNATE.orpheus.refusal.vitality", { actor, points, left }));
  drain(play, play.self, points, true);
}

/** One point a turn. Out of a fight there are no turns to count, so it is one point an action. */
export function spendWillpower(play: Play): void {
  const { self, table } = play;
  play.heed(!profileOf(self).willpower.value && new Limit("INCARNATE.orpheus.refusal.willpower", { actor: self.name }));
  const spent = play.willed || !!marked(self, "willed");
  play.heed(spent && new Limit("INCARNATE.orpheus.refusal.willpowerTurn", { actor: self.name }));
  play.willed = true;
  gain(play, self, "willpower", -1);
  if (table.turnOf(self.uuid))
    play.change(
      self,
      effect(phrase("INCARNATE.orpheus.fight.willed"), ICONS.vitality, {
        ...lasting(TURN, table.now),
        state: { marker: "willed" },
      }),
    );
}

export function checkRoom(play: Play, soul: Soul): void {
  const { value, max } = profileOf(soul).vitality;
  checkSpook(soul);
  play.heed(value === max && new Limit("INCARNATE.orpheus.refusal.full", { actor: soul.name }));
}

export function burn(play: Play): Heading {
  checkRoom(play, play.self);
  spendWillpower(play);
  gain(play, play.self, "vitality", BURNT);
  return { title: phrase("INCARNATE.orpheus.vitality.burn"), img: ICONS.vitality };
}

export function otherSoul(play: Play, uuid: string | undefined): Soul {
  if (!uuid || uuid === play.self.uuid) throw new Refusal("INCARNATE.orpheus.refusal.another");
  return play.at(uuid);
}

export function donate(play: Play, { target, points }: DonateAction): Heading {
  const recipient = otherSoul(play, target);
  checkRoom(play, recipient);
  spend(play, points);
  gain(play, recipient, "vitality", points);
  play.note(phrase("INCARNATE.orpheus.vitality.noticed"), "bad");
  return { title: phrase("INCARNATE.orpheus.vitality.donate"), subtitle: recipient.name, img: ICONS.vitality };
}

export function indulge(play: Play, action: IndulgeAction): Heading {
  gain(play, play.self, "willpower", action.in === "vice" ? 1 : Infinity);
  return { title: phrase(`INCARNATE.orpheus.indulge.${action.in}`), subtitle: play.self.system[action.in] };
}
