import type { Change, Count } from "../../../resolution/changes";
import {
  graded,
  rollCheck,
  type Check,
  type Modifier,
  type RolledCheck,
  type Situation,
} from "../../../resolution/check";
import { percentileDie, type Rolling } from "../../../resolution/dice";
import { spendUses } from "../../../resolution/effects";
import { clamp } from "../../../resolution/numbers";
import { outcomeFor, type Action, type Outcome, type Upshot } from "../../../resolution/outcome";
import { FACES } from "../../../resolution/percentile";
import { Limit, phrase, type Phrase } from "../../../resolution/phrase";
import { rulesFor, type ActiveRule } from "../../../resolution/rule-entries";
import { concerns, modifierOf, ruleWith, situationOf } from "./behaviours";
import { footingOf, ratingFor, skillEntry, type Untrained } from "./footing";
import { balanceOf, checkIncarnate, isPerson, profileOf } from "./profile";
import { amend, remediesFor } from "./remedies";
import { resistedModifier, supportedModifier } from "./tables";
import { renownOf } from "./thema";
import { RATING_RANGE, type IncarnateTable, type Person } from "./types";

/** A rating that bears on a check, and whose it is. */
export interface Rated {
  rating: number;
  name?: Phrase;
  untrained?: boolean;
}

/** What the roller may decide about any check. It is the whole action when the check is the one that its card is about. */
export interface CheckChoices extends Partial<Action> {
  modifier?: number;
  against?: Rated;
  support?: Rated;
  helpers?: Rated[];
  /** Someone other than the roller who has a gift for directing the group. */
  coordinator?: Modifier;
  /** Rolls a Skill on this Attribute, even if the character has it. */
  untrained?: Untrained;
  /** How many times each situation holds, by its id. */
  ticks?: Record<string, number>;
  testBalance?: boolean;
}

export interface CheckAction extends CheckChoices {
  kind: "check";
  slug: string;
}

/** What the rules add to a check that is part of something larger. */
export interface CheckContext {
  label?: Phrase;
  tags?: string[];
  modifiers?: Modifier[];
  /** The past life that it concerns, for Rapport. */
  life?: string;
  /** It must come out as an ordinary Fail, for a reason that the roller does not know. */
  doomed?: boolean;
}

const rated = (key: string, { rating, name }: Rated, value: number): Modifier => ({
  source: phrase(key, { by: name ? phrase("INCARNATE.check.rated", { name, rating }) : rating }),
  value,
});

export const resistedBy = (who: Rated): Modifier =>
  rated("INCARNATE.check.resistedBy", who, resistedModifier(who.rating));
export const supportedBy = (who: Rated): Modifier =>
  rated("INCARNATE.check.supportedBy", who, supportedModifier(who.rating));

function coordinatorOf(person: Person): Modifier | undefined {
  const entry = ruleWith(profileOf(person).rules, "coordinator");
  return entry && modifierOf(entry);
}

/** Someone who directs two or more others in a Skill that they all have adds their bonus, and the weak are no drag. */
function helpOf(person: Person, { helpers = [], coordinator }: CheckChoices, tags: string[]): Modifier[] {
  const help = helpers.map((who) => rated("INCARNATE.check.helpedBy", who, supportedModifier(who.rating)));
  const skilled = tags.includes("skills") && helpers.filter(({ untrained }) => !untrained).length > 1;
  const directing = skilled && (coordinator ?? coordinatorOf(person));
  return directing ? [...help.filter(({ value }) => value >= 0), directing] : help;
}

/** Several Features may each excuse the GM's penalty, but it can be cancelled only once. */
function excusing(entries: ActiveRule[], modifier: number): ActiveRule[] {
  const [first] = entries;
  return first && modifier < 0
    ? [{ ...first, value: -modifier, situation: entries.map(({ situation }) => situation).join(" / ") }]
    : [];
}

export const helperOf = (person: Person, slug: string, table: IncarnateTable): Rated => ({
  name: person.name,
  rating: ratingFor(person, slug, table),
  untrained: footingOf(person, slug, table).tags.includes("untrained"),
});

/** The rule entries that bear on a check: the roller's own, and those of the target that tell on others' rolls. */
function bearingOn(
  person: Person,
  tags: string[],
  { target, modifier = 0 }: CheckChoices,
  life: string,
  table: IncarnateTable,
): ActiveRule[] {
  const onOthers = ({ behaviour }: ActiveRule) => behaviour === "on-others";
  const excuses = ({ behaviour }: ActiveRule) => behaviour === "ignore-penalty";
  const aimedAt = target && target !== person.uuid ? table.character(target) : undefined;
  const theirs = aimedAt && isPerson(aimedAt) ? rulesFor(profileOf(aimedAt).rules, "check", tags).filter(onOthers) : [];
  const own = rulesFor(profileOf(person).rules, "check", tags).filter(
    (entry) => !onOthers(entry) && (!tags.includes("channel") || concerns(entry, life)),
  );
  return [
    ...own.filter((entry) => !excuses(entry)),
    ...excusing(own.filter(excuses), modifier),
    // Which of the target's Features it is, is their own business.
    ...theirs.map((entry) => ({ ...entry, source: { ...entry.source, name: aimedAt?.name ?? "" } })),
  ];
}

function planned(person: Person, slug: string, choices: CheckChoices, table: IncarnateTable, context: CheckContext) {
  const { injury, possessor } = profileOf(person);
  const { modifier, against, support, helpers = [], ticks } = choices;
  const { name, trait, base, modifiers, tags: own } = footingOf(person, slug, table, choices.untrained);
  const tags = ["all", ...own, ...(context.tags ?? []), ...(helpers.length ? ["helped"] : [])];
  const bearing = bearingOn(person, tags, choices, context.life ?? "", table).filter(
    ({ behaviour }) => !(context.doomed && behaviour.startsWith("force")),
  );
  const charming =
    person.type === "incarnate" && !possessor && tags.some((tag) => tag === "charisma" || tag === "charisma-skills");
  const situations: Situation[] = [
    ...bearing.filter(({ situation }) => situation).map((entry) => situationOf(entry, ticks)),
    ...(charming ? renownOf(person, ticks) : []),
  ];
  const check: Check = {
    label: context.label ?? name,
    trait,
    base,
    modifiers: [
      ...modifiers,
      ...bearing.filter(({ situation }) => !situation).map(modifierOf),
      ...(injury ? [{ source: phrase(`INCARNATE.status.${injury.status}`), value: injury.penalty }] : []),
      ...(context.modifiers ?? []),
      ...(against ? [resistedBy(against)] : []),
      ...(support ? [supportedBy(support)] : []),
      ...helpOf(person, choices, own),
      ...(modifier ? [{ source: phrase("INCARNATE.check.modifier"), value: modifier }] : []),
    ],
    situations,
  };
  const used = bearing.filter(({ id, situation }) => !situation || ticks?.[id]).map(({ source }) => source.id);
  return { check, costs: spendUses(person.effects.filter(({ _id }) => used.includes(_id))) };
}

export function moveBalance(person: Person, to: number): Count[] {
  const { balance, locked } = balanceOf(person);
  return locked || to === balance
    ? []
    : [{ kind: "count", counter: "balance", by: to - balance, from: balance, ...RATING_RANGE }];
}

/** Balance less a die joins the rating, and Balance then moves ten towards the Fulcrum. */
function* balanceTested(person: Person, check: Check): Rolling<{ check: Check; costs: Change[] }> {
  checkIncarnate(person);
  const { balance, fulcrum } = balanceOf(person);
  const die = yield* percentileDie({ check: { ...check, swing: balance } });
  const tested = { source: phrase("INCARNATE.balance.tested", { balance, die }), value: balance - die };
  const costs = moveBalance(person, balance + clamp(fulcrum - balance, { min: -10, max: 10 }));
  return { check: { ...check, modifiers: [...check.modifiers, tested] }, costs };
}

/** Folds every face into the band of plain failures. */
function failing(check: Check): (face: number) => number {
  const fails = FACES.filter((face) => graded(check, face).degree === "fail");
  return (face) => (fails.includes(face) ? face : (fails[face % fails.length] ?? 100));
}

function checkNotLent(person: Person, slug: string, table: IncarnateTable): void {
  const borrows = ({ effects }: Person) =>
    effects.some(({ system: { state } }) => state.channel?.life === person.uuid && state.channel.slug === slug);
  const twin = table.everyone().find(borrows);
  if (twin) throw new Limit("INCARNATE.refusal.lent", { actor: person.name, twin: twin.name });
}

function* rolled(
  person: Person,
  slug: string,
  choices: CheckChoices,
  table: IncarnateTable,
  context: CheckContext,
): Rolling<RolledCheck> {
  if (choices.amendment) return yield* amend(person, choices.amendment, table.now);
  if (choices.kind && !choices.waived) checkNotLent(person, slug, table);
  const plan = planned(person, slug, choices, table, context);
  const { check, costs } = choices.testBalance
    ? yield* balanceTested(person, plan.check)
    : { check: plan.check, costs: [] };
  return {
    ...(yield* rollCheck(check, context.doomed ? { loaded: failing(check) } : {})),
    costs: [...plan.costs, ...costs],
  };
}

export interface Attempt extends Upshot {
  check: RolledCheck;
}

/** Every check that a character makes goes through here. Its changes are what making it costs them. */
export function* attempt(
  person: Person,
  slug: string,
  choices: CheckChoices,
  table: IncarnateTable,
  context: CheckContext = {},
): Rolling<Attempt> {
  const check = yield* rolled(person, slug, choices, table, context);
  if (choices.kind) check.remedies = remediesFor(person, check);
  return { check, parts: [check], changes: (check.costs ?? []).map((change) => ({ ...change, cost: true })) };
}

/** A check that is no action of the character's, so that only entries which name it bear on it. The GM alone sees it. */
export function secretCheck(label: Phrase, base: Modifier, modifiers: Modifier[]): Rolling<RolledCheck> {
  return rollCheck({ label, base, modifiers, situations: [] }, { secret: true });
}

export function* plainCheck(person: Person, action: CheckAction, table: IncarnateTable): Rolling<Outcome> {
  const tried = yield* attempt(person, action.slug, action, table);
  return outcomeFor(
    person,
    { title: tried.check.label, img: skillEntry(person, action.slug, table)?.img ?? person.img },
    tried,
  );
}

/** The best of a group rolls, and each of the others helps. */
export function groupCheck(group: Person[], action: CheckAction, table: IncarnateTable) {
  const ranked = group
    .map((person) => ({ person, brings: helperOf(person, action.slug, table) }))
    .toSorted((a, b) => b.brings.rating - a.brings.rating);
  const helpers = ranked.slice(1).map(({ brings }) => brings);
  const coordinator = ranked
    .map(({ person, brings }) => (brings.untrained ? undefined : coordinatorOf(person)))
    .find(Boolean);
  return ranked.slice(0, 1).map(({ person }) => ({ character: person, action: { ...action, helpers, coordinator } }));
}
