import type { Change } from "../../../resolution/changes";
import { Limit, phrase } from "../../../resolution/phrase";
import { SECONDS, spanOf } from "../../../resolution/time";
import { ICONS } from "./icons";
import { effect, type Heading, type Play } from "./play";
import { marked, profileOf } from "./profile";
import type { Soul } from "./types";

const restedFor = (to: number): Change => ({ kind: "edit", path: "rested", to });

/** Stops a rest. It can be taken up where it stopped, unless Vitality has been `lost`. */
export function interruptRest(play: Play, soul: Soul, lost = false): void {
  const current = play.current(soul);
  const { every = null, dueAt = null } = marked(current, "resting")?.system ?? {};
  const kept = current.system.rested ?? 0;
  const rested = lost ? 0 : every && dueAt !== null ? Math.max(0, Math.round(every - dueAt + play.table.now)) : kept;
  play.end(soul, ({ marker }) => marker === "resting");
  if (rested !== kept) play.change(soul, restedFor(rested));
}

export function rest(play: Play): Heading {
  const { self } = play;
  const { inGauze, has } = profileOf(self);
  if (marked(self, "resting")) {
    interruptRest(play, self);
    return { title: phrase("INCARNATE.orpheus.rest.stop"), img: ICONS.rest };
  }
  play.heed(inGauze && !!has("skimming") && new Limit("INCARNATE.orpheus.refusal.restProjected", { actor: self.name }));
  const every = (inGauze ? 8 : 1) * SECONDS.hour;
  const left = Math.max(1, every - (self.system.rested ?? 0));
  const title = phrase("INCARNATE.orpheus.rest.resting");
  play.change(self, effect(title, ICONS.rest, { every, dueAt: play.table.now + left, state: { marker: "resting" } }));
  if (self.system.rested) play.change(self, restedFor(0));
  play.note(phrase("INCARNATE.orpheus.rest.rate", { span: spanOf(every) }));
  return { title, img: ICONS.rest };
}
