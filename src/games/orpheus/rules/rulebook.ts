import { removeEffect } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import type { Due } from "../../../resolution/effects";
import { mildest, SEVERITIES } from "../../../resolution/health-track";
import { sum } from "../../../resolution/numbers";
import type { Action, Outcome, Upshot } from "../../../resolution/outcome";
import { phrase, Refusal } from "../../../resolution/phrase";
import { poolLabel } from "../../../resolution/pool";
import type { AwardAction, EndAction, Gauge, HarmAction, RefundAction, Rulebook } from "../../../resolution/rulebook";
import { acquire } from "./acquire";
import { brace, checkManoeuvre, initiative, turnView, type BraceAction } from "./attacks";
import { offerBenefit, type BenefitAction } from "./benefits";
import { countMorality, countPoints, countSpite, countWounds } from "./counts";
import { award, buy, darken, refund, type BuyAction } from "./experience";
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
import { ATTRIBUTES, isSoul, SKILLS, type EffectState, type OrpheusTable, type Soul } from "./types";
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

type Handler<Kind> = (play: Play, action: OrpheusAction & { kind: Kind }) => Heading | Rolling<Heading>;

/** Whoever ends their own Horror ends it for its targets too. */
function end(play: Play, { effect: id }: EndAction): Heading {
  const { self } = play;
  const ended = self.effects.find(({ _id }) => _id === id);
  if (!ended) throw new Refusal("INCARNATE.refusal.effectGone", { actor: self.name });
  const { marker, working } = ended.system.state;
  if (marker === "projected") return returnToBody(play, { kind: "return" });
  if (marker === "resting") return rest(play);
  play.change(self, removeEffect(id));
  const touched =
    working?.caster === self.uuid ? [...play.surviving(working.targets), ...play.table.everyone().filter(isSoul)] : [];
  // Luck, once given, runs its course.
  for (const other of touched.filter(({ uuid }) => uuid !== self.uuid))
    play.end(other, (state) => !state.luck && state.working?.id === working?.id);
  return { title: phrase("INCARNATE.effect.ended", { name: ended.name }), img: ended.img };
}

const HANDLERS: { [Kind in OrpheusAction["kind"]]: Handler<Kind> } = {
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

function* act(soul: Soul, action: OrpheusAction, table: OrpheusTable): Rolling<Outcome> {
  if (!Object.hasOwn(HANDLERS, action.kind)) throw new Refusal("INCARNATE.refusal.unknownAction", { actor: soul.name });
  const play = new Play(soul, table, action.waived);
  const handled = (HANDLERS[action.kind] as Handler<string>)(play, action);
  return play.outcome("next" in handled ? yield* handled : handled);
}

function due(soul: Soul, dues: Due<EffectState>[], table: OrpheusTable): Upshot {
  const play = new Play(soul, table);
  for (const each of dues) {
    const { name, img, system } = each.effect;
    const { marker, transit, embedded, scenes } = system.state;
    if (marker === "mending") mend(play, each);
    if (marker === "resting") gain(play, soul, "vitality", each.times);
    if (marker === "projected") offerUpkeep(play, each.times);
    if (transit === "out") leaveBody(play, each.at);
    if (embedded) play.offer(soul, { label: phrase("INCARNATE.orpheus.benefit.release"), action: embedded });
    if (scenes) play.change(soul, effect(name, img, { ...system, state: { ...system.state, scenes: scenes - 1 } }));
  }
  const { parts, changes } = play.outcome({ title: "" });
  return { parts, changes: changes.flatMap((each) => each.changes) };
}

function gauges(soul: Soul): Record<string, Gauge> {
  const { vitality, willpower, morality, spite, taken, health } = profileOf(soul);
  const upTo = (max: number) => ({ min: 0, max });
  const wounds = SEVERITIES.map((severity): [string, Gauge] => [
    `health.${severity}`,
    { range: upTo(health.max), countTo: (value) => countWounds(soul, severity, value - taken[severity]) },
  ]);
  return {
    ...Object.fromEntries(wounds),
    "health.value": {
      range: upTo(health.max),
      countTo: (value) => countWounds(soul, (value > health.value && mildest(taken)) || "lethal", health.value - value),
    },
    "vitality.value": {
      range: upTo(vitality.max),
      countTo: (value) => countPoints(soul, "vitality", value - vitality.value),
    },
    "willpower.value": {
      range: upTo(willpower.max),
      countTo: (value) => countPoints(soul, "willpower", value - willpower.value),
    },
    morality: { range: DOTS, countTo: (value) => countMorality(soul, value - morality) },
    "spite.rating": { range: DOTS, countTo: (value) => countMorality(soul, spite.rating - value) },
    "spite.points": { range: DOTS, countTo: (value) => countSpite(soul, value - spite.points) },
  };
}

export const rulebook: Rulebook = {
  roundSeconds: TURN,
  firstToAct: "highest",
  pooled: true,
  outcomes: OUTCOMES,
  rollables: () => [...ATTRIBUTES, ...SKILLS, "echo"].map((slug) => ({ slug, name: traitName(slug) })),
  targets: TARGETS,
  behaviours: BEHAVIOURS,
  stepBehaviours: STEP_BEHAVIOURS,
  resultKinds: Object.keys(RESULTS),
  act,
  check(soul: Soul, traits, { modifier, against }) {
    const unknown = traits.length ? traits.find((slug) => figureOf(soul, slug) === undefined) : "";
    if (unknown !== undefined)
      throw new Refusal("INCARNATE.orpheus.refusal.unknownTrait", { actor: soul.name, slug: unknown });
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
  condition: conditionOf,
  due,
  initiative,
  turnView,
  checkManoeuvre,
};
