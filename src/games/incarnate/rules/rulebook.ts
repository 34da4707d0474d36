import { slugOf } from "../../../resolution/character";
import type { Due } from "../../../resolution/effects";
import {
  joined,
  lineOf,
  outcomeFor,
  type Action,
  type Choice,
  type Outcome,
  type Upshot,
} from "../../../resolution/outcome";
import { DEGREES } from "../../../resolution/percentile";
import { phrase } from "../../../resolution/phrase";
import { handle, type Handlers } from "../../../resolution/play";
import { WHO } from "../../../resolution/procedure";
import {
  onlyTrait,
  type AwardAction,
  type EndAction,
  type Gauge,
  type HarmAction,
  type RefundAction,
  type Rulebook,
} from "../../../resolution/rulebook";
import { acquire } from "./acquire";
import { recurs, use, useChoice, type UseAction } from "./activations";
import { attack, type AttackAction } from "./attack";
import { award } from "./awards";
import { shiftBalance, type ShiftAction } from "./balance";
import { BEHAVIOURS } from "./behaviours";
import { STEP_BEHAVIOURS, type CastAction } from "./casting";
import { channel, hold, surge, type ChannelAction, type SurgeAction } from "./channel";
import { attempt, groupCheck, plainCheck, type CheckAction } from "./checks";
import { channelsClosed, endByChoice, shakeYoke, type HoldAction, type ShakeAction } from "./currents";
import { buy, refund, transfer, type BuyAction, type TransferAction } from "./experience";
import { traitName } from "./footing";
import { gift, type GiftAction } from "./gifts";
import { ROUND_SECONDS } from "./injury";
import { checkManoeuvre, turnView } from "./manoeuvres";
import { conditionOf, endure, ordealChoice, type OrdealAction } from "./ordeals";
import { dependentsOf } from "./personas";
import { possess, possessionDue, regain, type PossessAction, type RegainAction } from "./possession";
import { balanceOf, channelsOf, ownRules, profileOf } from "./profile";
import { applyUpheaval, RESULT_KINDS } from "./results";
import { castRitual, handOver, takeStep, type HandAction, type StepAction } from "./rituals";
import { inquire, readChroma, resistFlashback, type InquireAction, type SenseAction } from "./senses";
import type { UpheavalAction } from "./tallies";
import { TARGETS } from "./targets";
import { attributeName } from "./traits";
import { ATTRIBUTES, ofKind, RATING_RANGE, type EffectState, type IncarnateTable, type Person } from "./types";
import { valueOf } from "./values";
import { countWounds, suffer } from "./wounds";

interface BareAction extends Action {
  kind: "sunder" | "abandon";
}

export type IncarnateAction =
  | CheckAction
  | AttackAction
  | HarmAction
  | OrdealAction
  | EndAction
  | UseAction
  | ChannelAction
  | HoldAction
  | SurgeAction
  | UpheavalAction
  | GiftAction
  | ShakeAction
  | RegainAction
  | PossessAction
  | InquireAction
  | SenseAction
  | ShiftAction
  | AwardAction
  | BuyAction
  | RefundAction
  | TransferAction
  | CastAction
  | StepAction
  | HandAction
  | BareAction;

const ending = (person: Person, ids: string[], { waived }: Action, { now }: IncarnateTable): Outcome =>
  outcomeFor(person, { title: phrase("INCARNATE.effect.ending") }, endByChoice(person, ids, waived, now));

const HANDLERS: Handlers<Person, IncarnateAction, Outcome, IncarnateTable> = {
  check: plainCheck,
  attack,
  harm: suffer,
  ordeal: endure,
  end: (person, action, table) => ending(person, [action.effect], action, table),
  sunder: (person, action, table) =>
    ending(
      person,
      channelsOf(person).map(({ _id }) => _id),
      action,
      table,
    ),
  use,
  channel,
  hold,
  surge,
  upheaval: applyUpheaval,
  gift,
  shake: shakeYoke,
  regain,
  possess,
  inquire,
  flashback: resistFlashback,
  chroma: readChroma,
  shift: shiftBalance,
  award,
  buy,
  refund,
  transfer,
  cast: castRitual,
  step: takeStep,
  hand: handOver,
  abandon: (person) => outcomeFor(person, { title: phrase("INCARNATE.ritual.abandoned") }, joined()),
};

function due(person: Person, dues: Due<EffectState>[], { now }: IncarnateTable): Upshot {
  const offered = (choices: (Choice | undefined)[]): Partial<Upshot> => ({
    parts: choices.flatMap((choice) => (choice ? [{ kind: "offer", actor: person.uuid, choices: [choice] }] : [])),
  });
  const recurring = dues
    .filter(({ ended }) => !ended)
    .flatMap(({ effect, times }) => [
      offered([effect.system.state.ordeal === undefined ? undefined : ordealChoice(person, times)]),
      offered(
        ownRules(person)
          .filter((entry) => entry.source.id === effect._id && recurs(entry))
          .map(useChoice),
      ),
      possessionDue(person, effect, now),
    ]);
  return joined(channelsClosed(person, dues, now), ...recurring);
}

function gauges(person: Person): Record<string, Gauge> {
  const { hp } = profileOf(person);
  const { balance } = balanceOf(person);
  return {
    "hp.value": { range: { min: 0, max: hp.max }, countTo: (value) => countWounds(person, hp.value - value) },
    balance: {
      range: RATING_RANGE,
      countTo: (value) => ({ kind: "count", counter: "balance", by: value - balance, from: balance, ...RATING_RANGE }),
    },
  };
}

export const rulebook: Rulebook = {
  roundSeconds: ROUND_SECONDS,
  firstToAct: "lowest",
  rollOptions: ["against"],
  roles: WHO,
  stepFields: ["who", "needs", "against", "support", "fallback"],
  outcomes: ["success", "failure", ...DEGREES].map((slug) => ({ slug, name: phrase(`INCARNATE.degree.${slug}`) })),
  rollables: (table: IncarnateTable) => [
    ...ATTRIBUTES.map((slug) => ({ slug, name: attributeName(slug) })),
    ...ofKind(table.catalogue(), "skill").map((skill) => ({ slug: slugOf(skill), name: skill.name })),
  ],
  targets: TARGETS,
  behaviours: BEHAVIOURS,
  stepBehaviours: STEP_BEHAVIOURS,
  resultKinds: RESULT_KINDS,
  act: (person: Person, action: IncarnateAction, table: IncarnateTable) =>
    handle(HANDLERS, person, person, action, table),
  check(person: Person, slugs, { modifier, against }, table: IncarnateTable) {
    const slug = onlyTrait(slugs);
    const action: CheckAction = {
      kind: "check",
      slug,
      modifier,
      against: against === undefined ? undefined : { rating: against },
      target: "",
    };
    return { label: traitName(person, slug, table), action };
  },
  groupCheck,
  value: valueOf,
  gauges,
  acquire,
  dependents: dependentsOf,
  condition: (person: Person, { now }) => conditionOf(person, now),
  due,
  *initiative(person: Person, table: IncarnateTable) {
    // The round's one card cannot use up what lasts for a number of checks, so those are kept for the next.
    const steady = { ...person, effects: person.effects.filter(({ system }) => system.ends !== "use") };
    const { check } = yield* attempt(steady, "agility", {}, table, { label: person.name, tags: ["initiative"] });
    return { die: check.die, degree: check.degree, line: lineOf(check) };
  },
  turnView,
  checkManoeuvre,
};
