import type { Offered } from "../../../core/sheets/rows";
import type { Choice } from "../../../resolution/outcome";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { isButton, isOn, recurs, useChoice } from "../rules/activations";
import { shakeChoice } from "../rules/currents";
import { REGAIN } from "../rules/possession";
import { profileOf } from "../rules/profile";
import { usesLeft } from "../rules/remedies";
import type { IncarnateAction } from "../rules/rulebook";
import type { Person, TimedEffect } from "../rules/types";

/** A button for one of this game's actions. One that `asks` always opens its dialog. */
export const choice = (label: Phrase, action: IncarnateAction, asks?: true): Choice => ({ label, action, asks });

/** The buttons that the rule entries of an Item or effect put on its row. */
export function offersOf(person: Person, sourceId: string): Offered[] {
  const entries = profileOf(person).rules.filter((entry) => entry.source.id === sourceId);
  const sunder = entries
    .filter(({ behaviour }) => behaviour === "sunder")
    .map(() => ({ choice: choice(phrase("INCARNATE.channel.endAll"), { kind: "sunder" }) }));
  const pressed = entries.filter((entry) => isButton(entry) && !recurs(entry) && !isOn(person, entry));
  return [
    ...sunder,
    ...pressed.map((entry) => ({ choice: useChoice(entry), left: entry.uses ? usesLeft(person, entry) : undefined })),
  ];
}

export function effectOffers(person: Person, { _id, system: { state, eachScene } }: TimedEffect): Offered[] {
  const own = [
    state.use && choice(phrase("INCARNATE.ritual.use"), { kind: "cast", effect: _id, target: "" }, true),
    state.use && choice(phrase("INCARNATE.ritual.hand"), { kind: "hand", effect: _id, target: "" }, true),
    state.lingering && shakeChoice(_id),
    state.possession && eachScene && game.user.isGM && REGAIN,
  ];
  return [...own.flatMap((each) => (each ? [{ choice: each }] : [])), ...offersOf(person, _id)];
}
