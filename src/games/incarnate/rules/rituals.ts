import { changesTo, removeEffect } from "../../../resolution/changes";
import { apparent } from "../../../resolution/character";
import { rollCheck, type Modifier } from "../../../resolution/check";
import type { Rolling } from "../../../resolution/dice";
import { joined, note, type Action, type Offer, type Outcome, type Upshot } from "../../../resolution/outcome";
import { reaches, type Degree } from "../../../resolution/percentile";
import { phrase, Refusal, type Phrase } from "../../../resolution/phrase";
import { chanceOfAll, playing, resultsOf, stepsOf, type Step } from "../../../resolution/procedure";
import { castOf, does, neededAt, riteOf, type Cast, type CastAction } from "./casting";
import { checkMayChannel, drawOn, providentOf, rollChannel, type ChannelChoices } from "./channel";
import { attempt, resistedBy, supportedBy, type Rated } from "./checks";
import { effectAt } from "./currents";
import { ratingFor, trainedTrait, traitName } from "./footing";
import { balanceOf, personAt, selfOf } from "./profile";
import { followResults } from "./results";
import { themaOf } from "./thema";
import { attributeName, ratingIn } from "./traits";
import { isAttribute, type Current, type IncarnateTable, type Person } from "./types";

export interface StepAction extends ChannelChoices {
  kind: "step";
  cast: Cast;
  step: string;
  /** In a forecast, nothing comes after it. */
  last?: boolean;
}

const riteFor = (cast: Cast, table: IncarnateTable) => cast.rite ?? riteOf(personAt(table, cast.caster), cast);

/** A rating such as `target:will`, `life:perception` or `caster:thema`. */
function ratingAt(reference: string, cast: Cast, table: IncarnateTable): Rated {
  const [role = "", ...rest] = reference.split(":");
  const slug = rest.join(":");
  const person = selfOf(personAt(table, role === "caster" ? cast.caster : (cast.target ?? cast.caster)));
  const owned = (actor: string, name: Phrase) => phrase("INCARNATE.check.traitOf", { actor, name });
  if (role === "life") {
    const { name, persona } = providentOf(person, cast.life, table);
    return { name: owned(name, persona.traits.get(slug)?.name ?? slug), rating: ratingIn(persona.traits, slug) };
  }
  // The card shows this number to the players, so it is the Thema that they know of.
  if (slug === "thema")
    return { name: owned(person.name, phrase("INCARNATE.target.thema")), rating: themaOf(apparent(person)) };
  if (slug === "balance")
    return { name: owned(person.name, phrase("INCARNATE.trait.balance")), rating: balanceOf(person).balance };
  return { name: owned(person.name, traitName(person, slug, table)), rating: ratingFor(person, slug, table) };
}

function modifiersAt(step: Step, name: string, cast: Cast, table: IncarnateTable): Modifier[] {
  const helpers = cast.helpers.length + cast.extras;
  const times = does(step, "per-pair")
    ? Math.floor(helpers / 2)
    : does(step, "per-pair-with-caster")
      ? Math.floor((helpers + 1) / 2)
      : 1;
  const either = does(step, "willing");
  return [
    ...(step.modifier && times ? [{ source: name, value: step.modifier * times }] : []),
    ...(step.against && !(either && cast.willing) ? [resistedBy(ratingAt(step.against, cast, table))] : []),
    ...(step.support && !(either && !cast.willing) ? [supportedBy(ratingAt(step.support, cast, table))] : []),
  ];
}

/** The best of a step's traits that the roller has, or else its fallback, or else the first of them untrained. */
function bestFor(person: Person, { traits, fallback, penalty }: Step, chosen: string, table: IncarnateTable) {
  const slugs = traits.map((slug) => (slug === "chosen" ? chosen : slug));
  const ranked = slugs.toSorted((a, b) => ratingFor(person, b, table) - ratingFor(person, a, table));
  const trained = ranked.find((slug) => trainedTrait(person, slug, table));
  const slug = trained ?? ranked[0] ?? "";
  const better =
    fallback &&
    trainedTrait(person, fallback, table) &&
    (!trained || ratingFor(person, fallback, table) + penalty > ratingFor(person, slug, table));
  return better
    ? { slug: fallback, modifiers: [{ source: phrase("INCARNATE.ritual.fallback"), value: penalty }] }
    : { slug, modifiers: [] };
}

type Rolled = Upshot & { degree: Degree; current?: Current };

function* rollStep(
  person: Person,
  step: Step,
  name: string,
  action: StepAction,
  table: IncarnateTable,
): Rolling<Rolled> {
  const { cast } = action;
  const modifiers = modifiersAt(step, name, cast, table);
  const [first] = step.traits;
  if (does(step, "channel")) {
    const occasion = { life: cast.life, slug: !first || first === "chosen" ? cast.trait : first };
    const drawn = yield* drawOn(person, occasion, action, table, {
      modifiers,
      diverted: does(step, "divert"),
      throughBlock: does(step, "through-block"),
    });
    // A life that refuses its trait has given the ritual nothing to work with.
    return { ...drawn, degree: reaches(drawn.check.degree) && !drawn.current ? "fail" : drawn.check.degree };
  }
  if (does(step, "vote")) {
    const base = { source: phrase("INCARNATE.ritual.supporters"), value: 5 * cast.supporters };
    const against = { source: phrase("INCARNATE.ritual.opponents"), value: 0 - 10 * cast.opponents };
    // It is the assembly's roll, on which nothing of the caster's bears.
    const check = yield* rollCheck({ label: name, base, modifiers: [against, ...modifiers], situations: [] });
    return { parts: [check], changes: [], degree: check.degree };
  }
  if (!first) return { ...joined(), degree: "basic" };
  if (first === "channel" && !action.waived) checkMayChannel(person);
  const best = bestFor(person, step, cast.trait, table);
  const context = { modifiers: [...best.modifiers, ...modifiers] };
  const tried = yield* first === "channel"
    ? rollChannel(person, action, table, context)
    : attempt(person, best.slug, action, table, context);
  return { ...tried, degree: tried.check.degree };
}

export function* takeStep(person: Person, action: StepAction, table: IncarnateTable): Rolling<Outcome> {
  const { cast, forecast } = action;
  const rite = riteFor(cast, table);
  const step = rite.procedure.steps[action.step];
  if (!step) throw new Refusal("INCARNATE.refusal.stepGone");
  const { degree, current = rite.current, ...rolled } = yield* rollStep(person, step, rite.name, action, table);
  const needed = neededAt(step, cast);
  const failed = step.needs !== "nothing" && !reaches(degree, needed);
  if (forecast && (failed || action.last)) return { title: "", parts: [], changes: [], failed };

  // What befalls the helpers befalls only the one who is rolling, when each rolls for themselves.
  const roles = step.who === "helpers" ? { ...cast, helpers: [person.uuid] } : cast;
  const cause = { ...rite, life: cast.life, slug: cast.trait, mark: cast.mark, roles, degree, current, forecast };
  const { parts, changes } = yield* followResults(
    resultsOf(rite.procedure, action.step, degree, needed),
    cause,
    table,
    changesTo(person, rolled.changes),
  );
  const short =
    failed && reaches(degree)
      ? [note(phrase("INCARNATE.ritual.short", { needed: phrase(`INCARNATE.degree.${needed}`) }), "bad")]
      : [];
  return {
    title: step.label || rite.name,
    subtitle: rite.name,
    img: rite.img,
    parts: [...rolled.parts, ...short, ...parts],
    changes,
    failed,
  };
}

/** Each step with each character who takes it. */
function turnsOf(cast: Cast, table: IncarnateTable) {
  const steps = stepsOf(riteFor(cast, table).procedure).filter(([, step]) => !(cast.built && does(step, "once")));
  return steps.flatMap(([key, step]) =>
    playing(step.who, cast).map((actor) => ({
      actor,
      step,
      action: { kind: "step", cast, step: key } satisfies StepAction,
    })),
  );
}

/** The exact chance, in percent, that every check which the ritual needs succeeds, as the players know things. */
export function chanceOfCast(cast: Cast, table: IncarnateTable): number {
  const turns = turnsOf(cast, table);
  const isNeeded = ({ needs }: Step) => needs !== "nothing";
  const last = Math.max(...turns.filter(({ step }) => isNeeded(step)).map(({ step }) => step.order));
  const stages = turns
    .filter(({ step }) => isNeeded(step) || step.order < last)
    .map(({ actor, step, action }) => ({
      retries: does(step, "retry"),
      roll: (world: IncarnateTable, isLast: boolean) =>
        takeStep(world.character(actor), { ...action, waived: true, forecast: true, last: isLast }, world),
    }));
  const known: IncarnateTable = {
    ...table,
    character: (uuid) => apparent(table.character(uuid)),
    newId: () => "forecast",
    stamp: () => 0,
  };
  return Math.round(10_000 * chanceOfAll(stages, known)) / 100;
}

function buttonLabel(person: Person, step: Step, cast: Cast, table: IncarnateTable): Phrase {
  const [first] = step.traits;
  if (does(step, "channel")) return attributeName("channel");
  if (!first) return phrase(does(step, "vote") ? "INCARNATE.check.roll" : "INCARNATE.pick.submit");
  // A Skill that is yet to be channelled may not be one that the roller has.
  const name =
    first === "chosen" && !isAttribute(cast.trait)
      ? phrase("INCARNATE.check.roll")
      : traitName(selfOf(person), bestFor(selfOf(person), step, cast.trait, table).slug, table);
  const needed = step.needs === "nothing" ? "basic" : neededAt(step, cast);
  return needed === "basic"
    ? name
    : phrase("INCARNATE.ritual.needing", { name, needed: phrase(`INCARNATE.degree.${needed}`) });
}

/** The guided card: every step as an offer to whoever takes it, each opening when the last has succeeded. */
export function castRitual(caster: Person, action: CastAction, table: IncarnateTable): Outcome {
  const cast = castOf(caster, action, table);
  const { name, img, procedure } = riteFor(cast, table);
  const turns = turnsOf(cast, table);
  const offers = turns.map(({ actor, step, action: taking }): Offer => {
    const choice = {
      label: buttonLabel(personAt(table, actor), step, cast, table),
      action: { ...taking, blind: does(step, "secret") || undefined },
    };
    return {
      kind: "offer",
      actor,
      label: step.label || name,
      order: step.order,
      retries: does(step, "retry"),
      choices: [choice],
    };
  });
  const abandon: Offer = {
    kind: "offer",
    actor: caster.uuid,
    abandons: true,
    choices: [{ label: phrase("INCARNATE.ritual.abandon"), action: { kind: "abandon" } }],
  };
  const rolls = turns.some(
    ({ step }) => step.needs !== "nothing" && (step.traits.length > 0 || does(step, "vote") || does(step, "channel")),
  );
  const told = turns.length
    ? rolls
      ? [note(phrase("INCARNATE.ritual.chance", { percent: chanceOfCast(cast, table) }))]
      : []
    : [note(phrase("INCARNATE.ritual.blank"))];
  const usedUp =
    action.effect && !stepsOf(procedure).some(([, step]) => does(step, "reusable"))
      ? [removeEffect(action.effect)]
      : [];
  const subtitle =
    cast.target && cast.target !== caster.uuid
      ? phrase("INCARNATE.ritual.on", { target: personAt(table, cast.target).name })
      : undefined;
  return {
    title: name,
    subtitle,
    img,
    parts: [...told, ...offers, ...(turns.length ? [abandon] : [])],
    changes: changesTo(caster, usedUp),
  };
}

/** Passes a made thing, such as a charged wand, to someone else. */
export interface HandAction extends Action {
  kind: "hand";
  effect: string;
}

export function handOver(person: Person, { effect, target }: HandAction, table: IncarnateTable): Outcome {
  const { name, img, system } = effectAt(person, effect);
  if (!target || target === person.uuid) throw new Refusal("INCARNATE.refusal.needsAnother", { name });
  const taker = personAt(table, target);
  const changes = [
    ...changesTo(person, [removeEffect(effect)]),
    ...changesTo(taker, [{ kind: "effect", name, img, system }]),
  ];
  return { title: name, subtitle: phrase("INCARNATE.ritual.handed", { target: taker.name }), img, parts: [], changes };
}
