import { removeEffect } from "../../../resolution/changes";
import { healthGauges, pointsGauge } from "../../../resolution/counters";
import type { Due } from "../../../resolution/effects";
import { noTrait } from "../../../resolution/items";
import { sum } from "../../../resolution/numbers";
import type { Action } from "../../../resolution/outcome";
import { phrase } from "../../../resolution/phrase";
import { endEffect, playedBy, type Handlers } from "../../../resolution/play";
import { award } from "../../../resolution/purchases";
import { poolLabel } from "../../../resolution/pool";
import {
  namedBy,
  type AwardAction,
  type EndAction,
  type Gauge,
  type HarmAction,
  type RefundAction,
  type Rulebook,
} from "../../../resolution/rulebook";
import { acquire } from "./acquire";
import { brace, checkManoeuvre, initiative, turnView, type BraceAction } from "./attacks";
import { offerBenefit, type BenefitAction } from "./benefits";
import { countMorality, countSpite } from "./counts";
import { buy, darken, refund, type BuyAction } from "./experience";
import { leaveBody, manifest, offerUpkeep, passThrough, project, returnToBody, struck, upkeep, vent } from "./forms";
import type { ManifestAction, ProjectAction, UpkeepAction, VentAction } from "./forms";
import { reckon, settleTether, sin, type ReckonAction, type SinAction, type TetherAction } from "./morality";
import { effect, Play, type Heading } from "./play";
import { roll, type PoolChoices, type RollAction } from "./pools";
import { strike, takeStep, useHorror, type HorrorAction, type StepAction, type StrikeAction } from "./powers";
import { profileOf } from "./profile";
import { rest } from "./rest";
import { RESULTS } from "./results";
import { sense, type SenseAction } from "./senses";
import { changeStain, resistSpectre, tap, type StainAction, type TapAction } from "./spite";
import { DOTS, TURN } from "./tables";
import { ATTRIBUTES, isSoul, SKILLS, type EffectState, type Soul } from "./types";
import { figureOf, valueOf } from "./values";
import { burn, dissipate, donate, gain, indulge, type DonateAction, type IndulgeAction } from "./vitality";
import { BEHAVIOURS, OUTCOMES, STEP_BEHAVIOURS, TARGETS, traitName } from "./vocabulary";
import { cohere, conditionOf, mend, suffer } from "./wounds";

interface BareAction extends Action, PoolChoices {
  kind: "burn" | "rest" | "pass" | "struck" | "cohere" | "resist" | "darken" | "dissipate";
}

export type OrpheusAction =
  | RollAction
  | HorrorAction
  | StepAction
  | StrikeAction
  | BenefitAction
  | HarmAction
  | EndAction
  | DonateAction
  | IndulgeAction
  | ManifestAction
  | ProjectAction
  | UpkeepAction
  | VentAction
  | TapAction
  | StainAction
  | SinAction
  | TetherAction
  | ReckonAction
  | SenseAction
  | BuyAction
  | RefundAction
  | AwardAction
  | BraceAction
  | BareAction;

/** Whoever ends their own Horror ends it for its targets too. */
function end(play: Play, action: EndAction): Heading {
  const { self } = play;
  const { marker, working } = self.effects.find(({ _id }) => _id === action.effect)?.system.state ?? {};
  if (marker === "projected") return returnToBody(play, { kind: "return" });
  if (marker === "resting") return rest(play);
  const heading = endEffect(play, action);
  const touched =
    working?.caster === self.uuid ? [...play.surviving(working.targets), ...play.table.everyone().filter(isSoul)] : [];
  // Luck, once given, runs its course.
  for (const other of touched.filter(({ uuid }) => uuid !== self.uuid))
    play.end(other, (state) => !state.luck && state.working?.id === working?.id);
  return heading;
}

const HANDLERS: Handlers<Play, OrpheusAction> = {
  roll,
  horror: useHorror,
  step: takeStep,
  strike,
  benefit: offerBenefit,
  harm: suffer,
  end,
  donate,
  indulge,
  manifest,
  project,
  return: returnToBody,
  ripcord: returnToBody,
  upkeep,
  vent,
  tap,
  stain: changeStain,
  cleanse: changeStain,
  sin,
  tether: settleTether,
  reckon,
  "dead-eyes": sense,
  soulseeker: sense,
  buy,
  refund,
  award,
  burn,
  brace,
  rest,
  pass: passThrough,
  struck: (play) => struck(play),
  cohere,
  resist: resistSpectre,
  darken,
  dissipate: (play) => dissipate(play),
};

function follows(play: Play, due: Due<EffectState>): void {
  const { self } = play;
  const { name, img, system } = due.effect;
  const { marker, transit, embedded, scenes } = system.state;
  if (marker === "mending") mend(play, due);
  if (marker === "resting") gain(play, self, "vitality", due.times);
  if (marker === "projected") offerUpkeep(play, due.times);
  if (transit === "out") leaveBody(play, due.at);
  if (embedded) play.offer(self, { label: phrase("INCARNATE.orpheus.benefit.release"), action: embedded });
  if (scenes) play.change(self, effect(name, img, { ...system, state: { ...system.state, scenes: scenes - 1 } }));
}

function gauges(soul: Soul): Record<string, Gauge> {
  const { vitality, willpower, morality, spite, health } = profileOf(soul);
  return {
    ...healthGauges(soul, health),
    "vitality.value": pointsGauge(soul, "vitality", vitality.max),
    "willpower.value": pointsGauge(soul, "willpower", willpower.max),
    morality: { range: DOTS, countTo: (value) => countMorality(soul, value - morality) },
    "spite.rating": { range: DOTS, countTo: (value) => countMorality(soul, spite.rating - value) },
    "spite.points": { range: DOTS, countTo: (value) => countSpite(soul, value - spite.points) },
  };
}

export const rulebook: Rulebook = {
  roundSeconds: TURN,
  firstToAct: "highest",
  rollOptions: ["against"],
  severities: true,
  roles: ["caster", "target", "both"],
  stepFields: ["least", "against", "plus"],
  outcomes: OUTCOMES,
  rollables: () => namedBy(traitName, [...ATTRIBUTES, ...SKILLS, "echo"]),
  targets: TARGETS,
  behaviours: BEHAVIOURS,
  stepBehaviours: STEP_BEHAVIOURS,
  resultKinds: Object.keys(RESULTS),
  ...playedBy(Play, HANDLERS, follows),
  check(soul: Soul, traits, { modifier, against }) {
    const unknown = traits.length ? traits.find((slug) => figureOf(soul, slug) === undefined) : "";
    if (unknown !== undefined) throw noTrait(soul, unknown);
    const action: RollAction = { kind: "roll", traits, modifier, against, target: "" };
    return { label: poolLabel(traits.map(traitName)), action };
  },
  groupCheck(group: Soul[], action: RollAction) {
    const dots = (soul: Soul) => sum(action.traits.map((slug) => figureOf(soul, slug) ?? 0));
    const [leader, ...helpers] = group.toSorted((a, b) => dots(b) - dots(a));
    return leader ? [{ character: leader, action: { ...action, helpers: helpers.map(({ uuid }) => uuid) } }] : [];
  },
  value: valueOf,
  gauges,
  acquire,
  dependents: ({ effects }: Soul, id) =>
    effects.filter(({ system }) => system.state.stain === id).map(({ _id }) => removeEffect(_id)),
  condition: (soul: Soul, { now }) => conditionOf(soul, now),
  initiative,
  turnView,
  checkManoeuvre,
};
