import { editEffect, removeEffect, type AddEffect } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import {
  joined,
  lineOf,
  note,
  outcomeFor,
  type Action,
  type Choice,
  type Outcome,
  type Upshot,
} from "../../../resolution/outcome";
import { reaches, type Degree } from "../../../resolution/percentile";
import { Limit, phrase, Refusal } from "../../../resolution/phrase";
import { rulesFor } from "../../../resolution/rule-entries";
import { concerns, modifierOf, ruleWith } from "./behaviours";
import { attempt, resistedBy, secretCheck, type CheckChoices } from "./checks";
import { ICONS } from "./icons";
import { findLife, pastOf } from "./personas";
import { ownRules, possessionOf, profileOf, selfOf } from "./profile";
import { attributeName, ratingIn } from "./traits";
import type { EffectState, IncarnateTable, Life, Person, Possession, TimedEffect } from "./types";

export interface RegainAction extends CheckChoices {
  kind: "regain";
}

/** The GM has a past life take over, for at least so many seconds. */
export interface PossessAction extends Action {
  kind: "possess";
  life: string;
  seconds: number;
}

export function lifeAt(person: Person, id: string): Life {
  const life = findLife(person, id);
  if (!life) throw new Refusal("INCARNATE.refusal.lifeGone", { actor: person.name });
  return life;
}

/** `forGood` allows no check to regain control, ever. */
export function possessedBy(person: Person, life: Life, terms: Omit<Possession, "life"> = {}, forGood = false): Upshot {
  const unaware = !!ruleWith(ownRules(person), "blackout");
  const state: EffectState = { possession: { ...terms, life: life._id, unaware } };
  const name = phrase("INCARNATE.possession.by", { life: life.name });
  const effect: AddEffect = { kind: "effect", name, img: ICONS.possession, system: { eachScene: !forGood, state } };
  const earlier = possessionOf(person);
  return {
    parts: [
      note(
        phrase(unaware ? "INCARNATE.possession.blackout" : "INCARNATE.possession.taken", {
          life: life.name,
          actor: person.name,
        }),
        "bad",
      ),
    ],
    changes: [...(earlier ? [removeEffect(earlier._id)] : []), effect],
  };
}

/** The past life's Will against the Incarnate's, after a Channel. Only a Feat takes control, but other rules read its degree. */
export function* rollPossession(
  person: Person,
  life: Life,
  table: IncarnateTable,
): Rolling<Upshot & { degree: Degree }> {
  const { rules, traits } = profileOf(person);
  const will = attributeName("will");
  const modifiers = rulesFor(rules, "check", ["possession"])
    .filter((entry) => concerns(entry, life._id))
    .map(modifierOf);
  const base = { source: will, value: ratingIn(pastOf(person, life).traits, "will") };
  const check = yield* secretCheck(phrase("INCARNATE.target.possession"), base, [
    resistedBy({ name: will, rating: ratingIn(traits, "will") }),
    ...modifiers,
  ]);
  const { degree } = check;
  const seen = { parts: [lineOf(check)] };
  if (degree !== "feat" || ruleWith(rules, "no-possession", life._id)) return { ...joined(seen), degree };

  const resistance = ruleWith(rules, "possession-resistance");
  const resisting = resistance && (yield* attempt(person, "will", {}, table, { label: resistance.source.name }));
  return {
    ...joined(seen, resisting ?? {}, resisting && reaches(resisting.check.degree) ? {} : possessedBy(person, life)),
    degree,
  };
}

export const REGAIN: Choice = { label: phrase("INCARNATE.possession.regain"), action: { kind: "regain" } };

const heldFast = ({ scenes = 0, until = -Infinity }: Possession, now: number): boolean => scenes > 0 || now < until;

/** At the end of a scene: the check to regain control, or one scene less to wait for it. */
export function possessionDue(person: Person, { _id, system }: TimedEffect, now: number): Partial<Upshot> {
  const { possession } = system.state;
  if (!possession) return {};
  const scenes = Math.max(0, (possession.scenes ?? 0) - 1);
  return {
    parts: heldFast({ ...possession, scenes }, now) ? [] : [{ kind: "offer", actor: person.uuid, choices: [REGAIN] }],
    changes: possession.scenes ? [editEffect(_id, "state.possession.scenes", scenes)] : [],
  };
}

export function* regain(person: Person, action: RegainAction, table: IncarnateTable): Rolling<Outcome> {
  const effect = possessionOf(person);
  const possession = effect?.system.state.possession;
  if (!effect || !possession) throw new Refusal("INCARNATE.refusal.notPossessed", { actor: person.name });
  const life = lifeAt(person, possession.life).name;
  if (!action.waived && (!effect.system.eachScene || heldFast(possession, table.now)))
    throw new Limit("INCARNATE.refusal.heldFast", { life });

  const tried = yield* attempt(selfOf(person), "will", action, table, { tags: ["regain"] });
  const { degree } = tried.check;
  const ending = reaches(degree) ? "freed" : degree === "botch" ? "lost" : "held";
  const changes = {
    freed: [removeEffect(effect._id)],
    lost: [editEffect(effect._id, "state.possession.unaware", true)],
    held: [],
  }[ending];
  const told = note(
    phrase(`INCARNATE.possession.ending.${ending}`, { life, actor: person.name }),
    ending === "freed" ? "good" : "bad",
  );
  return outcomeFor(person, { title: REGAIN.label, img: ICONS.possession }, joined(tried, { parts: [told], changes }));
}

export function possess(
  person: Person,
  { life: id, seconds, waived }: PossessAction,
  { now }: IncarnateTable,
): Outcome {
  const life = lifeAt(person, id);
  if (!waived && ruleWith(ownRules(person), "no-possession", id))
    throw new Limit("INCARNATE.possession.warded", { life: life.name });
  return outcomeFor(
    person,
    { title: phrase("INCARNATE.target.possession"), img: life.img },
    possessedBy(person, life, { until: now + seconds }),
  );
}
