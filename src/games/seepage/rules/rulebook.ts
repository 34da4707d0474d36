import { slugOf } from "../../../resolution/character";
import { countTally, pointsGauge, tallyGauge, tallyOf } from "../../../resolution/counters";
import { phrase, Refusal } from "../../../resolution/phrase";
import { endEffect, playedBy, type Handlers } from "../../../resolution/play";
import { award, experienceOf, refunds } from "../../../resolution/purchases";
import {
  onlyTrait,
  namedBy,
  type Gauge,
  type RollOptions,
  type Rulebook,
  type SharedAction,
} from "../../../resolution/rulebook";
import { check, initiative, STAKES, traitOf, type CheckAction, type Stakes } from "./checks";
import { assignTaint, corrupt, type CorruptAction, type TaintAction } from "./corruption";
import { acquire } from "./creation";
import { invoke, manifest, type InvokeAction, type ManifestAction } from "./invocation";
import { NOTCHES, stress, type StressAction } from "./madness";
import { BEHAVIOURS, profileOf, ROUND, seepageOf, STAGES } from "./profile";
import { RESULTS } from "./results";
import { FREE_SKILLS, GAUGES, isArea, ofKind, Play, STATS, traitName, type SeepageTable, type Subject } from "./types";
import { cast, DEGREES, FAMILIES, STEP_BEHAVIOURS, takeStep, touch } from "./workings";
import type { CastAction, StepAction, TouchAction } from "./workings";
import { attack, conditionOf, suffer, type AttackAction } from "./wounds";

export type SeepageAction =
  | SharedAction
  | CheckAction
  | AttackAction
  | StressAction
  | CorruptAction
  | TaintAction
  | InvokeAction
  | ManifestAction
  | CastAction
  | StepAction
  | TouchAction;

export const { mayRefund, refund } = refunds<Play>();

const HANDLERS: Handlers<Play, SeepageAction> = {
  check,
  attack,
  stress,
  corrupt,
  taint: assignTaint,
  invoke,
  manifest,
  cast,
  step: takeStep,
  touch,
  harm: suffer,
  end: endEffect,
  award,
  refund,
};

/** Each madness gauge's two counters, with the most notches of each. */
export const NOTCH_COUNTERS = GAUGES.flatMap((gauge) =>
  Object.entries(NOTCHES).map(([notch, most]) => ({ counter: `${notch}-${gauge}`, most })),
);

function figuresOf(who: Subject): Record<string, number> {
  if (isArea(who))
    return {
      "seepage-level": who.system.level,
      "seepage-points": seepageOf(who).value,
      "max-seepage-points": who.system.capacity,
    };
  const { hp, corruption, capacity } = profileOf(who);
  return {
    ...Object.fromEntries(NOTCH_COUNTERS.map(({ counter }) => [counter, tallyOf(who, counter)])),
    hp: hp.value,
    "max-hp": hp.max,
    corruption,
    "corruption-capacity": capacity,
    experience: experienceOf(who).left,
  };
}

function valueOf(who: Subject, slug: string, table: SeepageTable): number {
  const figure = new Map(Object.entries(figuresOf(who))).get(slug);
  if (figure !== undefined) return figure;
  const { skill, stat, unskilled } = traitOf(who, slug, table);
  return skill?.rating ?? (unskilled ? 0 : profileOf(who).statOf(stat));
}

function gauges(who: Subject): Record<string, Gauge> {
  if (isArea(who)) return { "seepage.value": pointsGauge(who, "seepage", who.system.capacity) };
  const { hp, wounds } = profileOf(who);
  return {
    ...Object.fromEntries(
      NOTCH_COUNTERS.map(({ counter, most }) => [`notches.${counter}`, tallyGauge(who, counter, most)]),
    ),
    "hp.value": {
      range: { min: 0, max: hp.max },
      countTo: (value) => countTally(who, "wounds", hp.max - value - wounds),
    },
    corruption: tallyGauge(who, "corruption", STAGES),
  };
}

const played = playedBy(Play, HANDLERS);

export const rulebook: Rulebook = {
  ...played,

  act(who: Subject, action: SeepageAction, table: SeepageTable) {
    if (isArea(who)) throw new Refusal("INCARNATE.refusal.unknownAction", { actor: who.name });
    return played.act(who, action, table);
  },

  roundSeconds: ROUND,
  firstToAct: "highest",
  rollOptions: [],
  roles: ["caster", "target"],
  stepFields: ["who"],
  outcomes: [
    ...DEGREES.map((slug) => ({ slug, name: phrase(`INCARNATE.degree.${slug}`) })),
    ...FAMILIES.flatMap((family) =>
      [1, 2, 3].map((count) => ({
        slug: `${family}-${count}`,
        name: phrase(`INCARNATE.seepage.on.${family}`, { count }),
      })),
    ),
  ],
  rollables: (table: SeepageTable) => [
    ...namedBy(traitName, [...STATS, ...Object.values(FREE_SKILLS).flat()]),
    ...ofKind(table.catalogue(), "skill").map((skill) => ({ slug: slugOf(skill), name: skill.name })),
  ],
  targets: namedBy(traitName, ["all", "chosen", ...STATS.map((stat) => `${stat}-skills`)]),
  behaviours: BEHAVIOURS,
  stepBehaviours: STEP_BEHAVIOURS,
  resultKinds: Object.keys(RESULTS),

  check(who: Subject, slugs, { modifier, stakes }: RollOptions & { stakes?: Stakes }, table: SeepageTable) {
    const slug = onlyTrait(slugs);
    if (stakes && !STAKES.includes(stakes)) throw new Refusal("INCARNATE.refusal.badArgument", { name: "stakes" });
    const action: CheckAction = { kind: "check", slug, modifier, stakes };
    return { label: traitOf(who, slug, table).name, action };
  },

  value: valueOf,
  gauges,
  acquire,
  condition: conditionOf,
  initiative,
};
