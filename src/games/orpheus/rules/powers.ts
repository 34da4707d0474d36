// Using a Horror, a Stain, a Merit or a weapon: who it is aimed at, what it costs, and which step is run.
import { editEffect } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import { lasting } from "../../../resolution/effects";
import type { Action, Choice } from "../../../resolution/outcome";
import { Limit, phrase, Refusal } from "../../../resolution/phrase";
import { checkSteps, stepsOf, type Procedure, type Step } from "../../../resolution/procedure";
import { dodgeOf, FISTS, procedureOf } from "./attacks";
import { levelOf, takeBenefits, UNAIDED, type Aid } from "./benefits";
import { checkGauze, manifest } from "./forms";
import { ICONS } from "./icons";
import { effect, type Heading, type Play } from "./play";
import { profileOf } from "./profile";
import { interruptRest } from "./rest";
import { runStep, type StepChoices } from "./steps";
import { TURN } from "./tables";
import { ATTRIBUTES_IN, itemAt, ofKind, type ItemOf, type Soul, type SoulEffect, type Working } from "./types";
import { spend, spendWillpower } from "./vitality";
import { allows, does, openSteps, workingOf } from "./workings";

export const USUAL_AILMENT = [...ATTRIBUTES_IN.physical.toReversed(), "wits"];

export interface PowerChoices extends StepChoices {
  targets?: string[];
  /** How many rolls or objects it is shared among. */
  shares?: number;
  /** The Attributes that a sickness touches, the worst first. */
  attributes?: string[];
  /** The ids of waiting Benefits that are kept for another time. */
  declined?: string[];
  /** Marks an attack, since each in a turn wears the target's Defense down. */
  attacks?: boolean;
}

export interface HorrorAction extends Action, PowerChoices {
  kind: "horror";
  item: string;
  step: string;
  vitality: number;
  /** Set on a Horror that was paid for earlier, and embedded. */
  prepaid?: Aid;
}

/** A step of one of the character's Merits, or of an effect that they hold. */
export interface StepAction extends Action, PowerChoices {
  kind: "step";
  /** The Merit's id, or the id of the working that made the effect. */
  of: string;
  step: string;
}

/** With no `item`, bare-handed. */
export interface StrikeAction extends Action, PowerChoices {
  kind: "strike";
  item?: string;
}

export function stepChoice(of: string, { results }: Procedure, [key, step]: [string, Step]): Choice {
  const action: StepAction = { kind: "step", of, step: key, target: "", attacks: does(step, "attack") };
  // With no dice there is no roll dialog, and a group without a map must still be able to name a target.
  const aims = Object.values(results).some(
    (result) => result.step === key && result.who === "target" && result.kind !== "note",
  );
  return { label: step.label, action, ...(aims && !step.traits.length && { asks: true }) };
}

export function effectChoices(held: SoulEffect): Choice[] {
  const { working } = held.system.state;
  return working ? openSteps(held).map((step) => stepChoice(working.id, working.procedure, step)) : [];
}

export const meritSteps = ({ system }: ItemOf<"merit">): [string, Step][] =>
  stepsOf(system).filter(([, step]) => allows(step, system.level));

export const holderOf = ({ effects }: Soul, { of, step }: StepAction): SoulEffect | undefined =>
  effects.find((each) => each.system.state.working?.id === of && openSteps(each).some(([key]) => key === step));

/** The running effect that using a Horror's mode again would raise. */
export const raisedBy = ({ effects, uuid }: Soul, slug: string, [key, step]: [string, Step], aim: Aim) =>
  effects
    .flatMap(({ system }) => system.state.working ?? [])
    .filter(
      (working) => does(step, "raisable") && working.caster === uuid && working.slug === slug && working.step === key,
    )
    .find(({ targets }) => targetsOf(aim).every((target) => targets.includes(target)));

type Aim = Pick<Action & PowerChoices, "target" | "targets">;

const targetsOf = ({ target, targets }: Aim): string[] => targets ?? (target ? [target] : []);

interface Run {
  working: Working;
  step: [string, Step];
  aid: Aid;
  from?: SoulEffect;
  mundane?: boolean;
}

function* run(
  play: Play,
  action: Action & PowerChoices,
  { working, step: [key, step], aid, from, mundane = false }: Run,
): Rolling<Heading> {
  const { self } = play;
  const targets = working.targets.map((uuid) => play.at(uuid));
  if (does(step, "costs-willpower")) spendWillpower(play);
  const { inGauze, form } = profileOf(self);
  const acrossWorlds = inGauze && targets.some((target) => !profileOf(target).inGauze);
  if (acrossWorlds && does(step, "manifests") && form === undefined) manifest(play, { form: 0 });
  if (does(step, "attack")) {
    const intangible = acrossWorlds && !form && !does(step, "manifests");
    play.heed(intangible && new Limit("INCARNATE.orpheus.refusal.intangible", { actor: self.name }));
    const dodging = dodgeOf(play, self) > 1 && !does(step, "reflexive");
    play.heed(dodging && new Limit("INCARNATE.orpheus.refusal.dodging", { actor: self.name }));
    interruptRest(play, self);
  }

  const { shares = 1, attributes = USUAL_AILMENT } = action;
  const { duration, reach } = aid;
  yield* runStep(
    { play, working, step: key, from, shares, attributes, duration, reach, mundane, aid, choices: action },
    step,
    targets,
  );

  // What can be done with the effects just made is offered on the card, as well as on their holders' sheets.
  for (const soul of from ? [] : play.surviving([self.uuid, ...working.targets])) {
    const made = soul.effects.filter(({ system }) => system.state.working?.id === working.id);
    const choices = made.flatMap(effectChoices);
    if (choices.length) play.offer(soul, ...choices);
  }
  const names = targets.map(({ name }) => name);
  const subtitle = names.length
    ? phrase("INCARNATE.orpheus.horror.on", { step: step.label || working.name, names })
    : step.label;
  return { title: working.name, subtitle, img: working.img };
}

export function* useHorror(play: Play, action: HorrorAction): Rolling<Heading> {
  const { self } = play;
  const { vitality, prepaid } = action;
  const horror = itemAt(self, "horror", action.item);
  const { name, img, system } = horror;
  checkSteps(name, Object.keys(system.steps).length);
  const working = { ...workingOf(play, horror), targets: targetsOf(action) };
  const mode = stepsOf(system).find(([key]) => key === action.step);
  if (!mode) {
    if (stepsOf(system).length) throw new Refusal("INCARNATE.refusal.stepGone");
    // A Horror with no steps is paid for, and the GM says what happens.
    spend(play, vitality);
    return { title: name, img };
  }
  const [key, step] = mode;
  if (!prepaid) checkGauze(play);
  const aid = prepaid ?? takeBenefits(play, step, system.benefit, action.declined);
  const level = levelOf(vitality, aid, step);
  if (!allows(step, level))
    throw new Refusal("INCARNATE.orpheus.refusal.level", { name: step.label, least: step.least, most: step.most });

  const raised = raisedBy(self, working.slug, mode, working);
  const rising = raised && raised.level < level ? raised : undefined;
  if (!prepaid) {
    spend(play, Math.max(0, vitality - (rising?.level ?? 0)));
    interruptRest(play, self);
    play.note(phrase("INCARNATE.orpheus.horror.level", { level }));
  }
  if (aid.delay) {
    const embedded: HorrorAction = { ...action, targets: working.targets, prepaid: { ...aid, delay: 0 } };
    const timing = lasting(aid.delay * TURN, play.table.now);
    play.change(
      self,
      effect(phrase("INCARNATE.orpheus.benefit.embedded", { name }), img, { ...timing, state: { embedded } }),
    );
    return { title: name, subtitle: step.label, img };
  }
  const share = does(step, "divides") ? Math.max(1, Math.floor(level / (action.shares ?? 1))) : level;
  if (does(step, "divides") && (action.shares ?? 1) > Math.max(1, level))
    throw new Refusal("INCARNATE.orpheus.refusal.shares", { most: Math.max(1, level) });
  const { scenes = 0 } =
    (rising && self.effects.find((each) => each.system.state.working === rising)?.system.state) ?? {};
  return yield* run(play, action, {
    working: { ...(rising ?? working), level: share, resistance: Math.max(aid.resistance, rising?.resistance ?? 0) },
    // A Horror that is raised keeps its first roll.
    step: [key, rising ? { ...step, traits: [] } : step],
    aid: { ...aid, duration: Math.max(aid.duration, 1 + scenes) },
  });
}

export function* takeStep(play: Play, action: StepAction): Rolling<Heading> {
  const { self } = play;
  const from = holderOf(self, action);
  const merit = ofKind(self.items, "merit").find(({ _id }) => _id === action.of);
  const working = from?.system.state.working ?? (merit && workingOf(play, merit));
  const step = (from ? openSteps(from) : merit ? meritSteps(merit) : []).find(([key]) => key === action.step);
  if (!working || !step) throw new Refusal("INCARNATE.orpheus.refusal.notRunning", { actor: self.name });

  const own = working.caster === self.uuid;
  const aimed = targetsOf(action);
  // Someone else's working is about whoever holds it. One's own stays on its targets, unless it is aimed anew.
  const targets = !own
    ? [self.uuid]
    : aimed.length || does(step[1], "attack")
      ? aimed
      : play.surviving(working.targets).map(({ uuid }) => uuid);
  const aid = own && working.isHorror ? takeBenefits(play, step[1], undefined, action.declined) : UNAIDED;
  if (from && does(step[1], "one-try"))
    play.change(
      self,
      editEffect(from._id, "state.working.spent", [...(from.system.state.working?.spent ?? []), action.step]),
    );
  return yield* run(play, action, { working: { ...working, targets }, step, aid, from });
}

export function* strike(play: Play, action: StrikeAction): Rolling<Heading> {
  const { self } = play;
  const weapon = action.item ? itemAt(self, "weapon", action.item) : undefined;
  const targets = targetsOf(action);

  const procedure = procedureOf(weapon?.system ?? FISTS);
  const [step] = stepsOf(procedure);
  if (!step) throw new Refusal("INCARNATE.refusal.stepGone");
  const working: Working = {
    id: "",
    slug: "",
    name: weapon?.name ?? phrase("INCARNATE.orpheus.fight.fists"),
    img: weapon?.img ?? ICONS.fists,
    isHorror: false,
    caster: self.uuid,
    targets,
    level: 0,
    successes: 0,
    chosen: "",
    procedure,
    resistance: 0,
    spent: [],
  };
  return yield* run(play, action, {
    working,
    step,
    aid: UNAIDED,
    mundane: !profileOf(self).inGauze && !weapon?.system.ghostly,
  });
}
