import type { Character } from "../../resolution/character";
import type { Situation } from "../../resolution/check";
import type { Action } from "../../resolution/outcome";
import { phrase } from "../../resolution/phrase";
import { previewCheck } from "../actions/click";
import { effectOf } from "../cards/odds";
import type { Form } from "./form";

function askTick(form: Form, situation: Situation): [string, number] {
  const { id, source, when, times, ticked } = situation;
  const label = phrase("INCARNATE.check.situation", { source, when, value: effectOf(situation) });
  if (times === 1) return [id, Number(form.checkbox(id, label, ticked > 0, { wide: true }))];
  const counts = Array.from({ length: times + 1 }, (_, count) => ({
    value: count,
    label: count ? `× ${count}` : phrase("INCARNATE.none"),
  }));
  return [id, form.select(id, label, counts, ticked, { wide: true })];
}

/** Asks which of the situations that can touch an action's roll hold. */
export const askTicks = (form: Form, character: Character, action: Action): Record<string, number> =>
  Object.fromEntries((previewCheck(character, action)?.situations ?? []).map((situation) => askTick(form, situation)));
