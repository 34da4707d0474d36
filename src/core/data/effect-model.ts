import type { EffectDraft } from "../../resolution/changes";
import { ENDINGS, type EffectData } from "../../resolution/character";
import { effectModelBase, tokenIcon } from "../compatibility";
import { say } from "../words";
import { flag, json, Model, numberOrNull, oneOf, rules, whole, type Schema } from "./fields";

export const TIMED = "timed";

export const isTimed = ({ type }: { type: string }): boolean => type === TIMED;

/** Timed effects keep their rules and their end in our own fields, which work alike on V13 and V14. */
export function effectModel() {
  const { Base, schema } = effectModelBase();
  return class TimedEffectModel extends (Base as unknown as typeof Model<unknown>) {
    static override defineSchema() {
      const own: Schema<EffectData> = {
        rules: rules(),
        ends: oneOf(ENDINGS, "never"),
        dueAt: numberOrNull(),
        every: numberOrNull(),
        uses: whole(1, { min: 1, max: 100 }),
        eachScene: flag(),
        state: json(),
      };
      return { ...schema(), ...own };
    }
  };
}

export const effectData = (_id: string, { name, img, statuses = [], system }: EffectDraft) => ({
  _id,
  type: TIMED,
  name: say(name),
  img,
  statuses,
  system,
  ...tokenIcon(statuses.length > 0),
});
