import { slugOf } from "../../../resolution/character";
import { rollCheck, type Check, type Modifier, type RolledCheck } from "../../../resolution/check";
import { changesTo, type Change } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import { spendUses } from "../../../resolution/effects";
import type { Action, Outcome, Part } from "../../../resolution/outcome";
import { phrase, Refusal, type Phrase } from "../../../resolution/phrase";
import { rulesFor, situationsOf, standingModifiers } from "../../../resolution/rule-entries";
import { baseSlug } from "../../../resolution/slug";
import { skillLabel } from "./features";
import { profileOf } from "./profile";
import { resistedModifier, supportedModifier } from "./tables";
import { attributeName, ratingIn, tagsOf, type Trait } from "./traits";
import { ofKind, type Attribute, type IncarnateTable, type Person, type Skill } from "./types";

export const UNTRAINED_PENALTY = -25;

/** A rating that bears on a check, and whose it is. */
export interface Rated {
  rating: number;
  name?: Phrase;
}

/** What the roller may decide about any check. */
export interface CheckChoices {
  modifier?: number;
  against?: Rated;
  support?: Rated;
  helpers?: Rated[];
  /** Rolls a Skill on this Attribute, even if the character has it. */
  untrained?: { attribute: Attribute; penalty: number };
  /** How many times each situation holds, by its id. */
  ticks?: Record<string, number>;
}

export interface CheckAction extends Action, CheckChoices {
  kind: "check";
  slug: string;
}

/** What the rules add to a check that is part of something larger. */
export interface CheckContext {
  label?: Phrase;
  tags?: string[];
  modifiers?: Modifier[];
}

/** The Skill that a slug names, whether or not the character has it. */
export const skillEntry = (person: Person, slug: string, table: IncarnateTable): Skill | undefined =>
  profileOf(person).traits.get(slug)?.skill ??
  ofKind(table.catalogue(), "skill").find((skill) => slugOf(skill) === baseSlug(slug));

/** The trait that a character would roll for a slug, unless they are untrained in it. */
export function trainedTrait(person: Person, slug: string, table: IncarnateTable): Trait | undefined {
  const { traits } = profileOf(person);
  const own = traits.get(slug);
  if (own && (own.kind !== "skill" || own.rating > 0)) return own;
  const sameAs = skillEntry(person, slug, table)?.system.sameAs;
  return [...traits.values()].find(
    (other) => other.rating > 0 && (other.slug === sameAs || other.skill?.system.sameAs === slug),
  );
}

export function traitName(person: Person, slug: string, table: IncarnateTable): Phrase {
  const name = profileOf(person).traits.get(slug)?.name;
  const skill = name ? undefined : skillEntry(person, slug, table);
  if (!name && !skill) throw new Refusal("INCARNATE.refusal.unknownTrait", { actor: person.name, slug });
  return name ?? skillLabel(slug, skill ? [skill] : []);
}

/** What a check starts from, before anything that bears on this roll in particular. */
function footing(person: Person, slug: string, { untrained }: CheckChoices, table: IncarnateTable) {
  const name = traitName(person, slug, table);
  const trait = trainedTrait(person, slug, table);
  const limit = skillEntry(person, slug, table)?.system.limit;
  if (trait && !(untrained && limit)) {
    return {
      name,
      base: { source: trait.name, value: trait.bought },
      modifiers: trait.adjustments,
      tags: tagsOf(trait),
    };
  }
  const { attribute = limit ?? "intelligence", penalty = UNTRAINED_PENALTY } = untrained ?? {};
  return {
    name,
    base: { source: attributeName(attribute), value: ratingIn(profileOf(person).traits, attribute) },
    modifiers: [{ source: phrase("INCARNATE.check.untrained"), value: penalty }],
    tags: [slug, baseSlug(slug), attribute, "attributes", "untrained"],
  };
}

/** The rating that someone brings to a check as a helper or an opponent. */
export function ratingFor(person: Person, slug: string, table: IncarnateTable): number {
  const { base, modifiers } = footing(person, slug, {}, table);
  return modifiers.reduce((rating, { value }) => rating + value, base.value);
}

const rated = (key: string, { rating, name }: Rated, value: number): Modifier => ({
  source: phrase(key, { by: name ? phrase("INCARNATE.check.rated", { name, rating }) : rating }),
  value,
});

export const resistedBy = (who: Rated): Modifier =>
  rated("INCARNATE.check.resistedBy", who, resistedModifier(who.rating));
export const supportedBy = (who: Rated): Modifier =>
  rated("INCARNATE.check.supportedBy", who, supportedModifier(who.rating));
const helpedBy = (who: Rated): Modifier => rated("INCARNATE.check.helpedBy", who, supportedModifier(who.rating));

function planned(person: Person, slug: string, choices: CheckChoices, table: IncarnateTable, context: CheckContext) {
  const { rules, injury } = profileOf(person);
  const { modifier, against, support, helpers = [], ticks } = choices;
  const { name, base, modifiers, tags } = footing(person, slug, choices, table);
  const bearing = rulesFor(rules, "check", ["all", ...tags, ...(context.tags ?? [])]);
  const check: Check = {
    label: context.label ?? name,
    base,
    modifiers: [
      ...modifiers,
      ...standingModifiers(bearing),
      ...(injury ? [{ source: phrase(`INCARNATE.status.${injury.status}`), value: injury.penalty }] : []),
      ...(context.modifiers ?? []),
      ...(against ? [resistedBy(against)] : []),
      ...(support ? [supportedBy(support)] : []),
      ...helpers.map(helpedBy),
      ...(modifier ? [{ source: phrase("INCARNATE.check.modifier"), value: modifier }] : []),
    ],
    situations: situationsOf(bearing, ticks),
    bands: {},
  };
  const used = bearing.filter(({ id, situation }) => !situation || ticks?.[id]).map(({ source }) => source.id);
  return { check, spends: spendUses(person.effects.filter(({ _id }) => used.includes(_id))) };
}

export interface Attempt {
  check: RolledCheck;
  /** The check as a card shows it. */
  parts: Part[];
  /** What making it costs the roller. */
  changes: Change[];
}

/** Every check that a character makes goes through here. */
export function* attempt(
  person: Person,
  slug: string,
  choices: CheckChoices,
  table: IncarnateTable,
  context: CheckContext = {},
): Rolling<Attempt> {
  const plan = planned(person, slug, choices, table, context);
  const check = yield* rollCheck(plan.check);
  return { check, parts: [check], changes: plan.spends };
}

export function* plainCheck(person: Person, action: CheckAction, table: IncarnateTable): Rolling<Outcome> {
  const { check, parts, changes } = yield* attempt(person, action.slug, action, table);
  const img = skillEntry(person, action.slug, table)?.img ?? person.img;
  return { title: check.label, img, parts, changes: changesTo(person, changes) };
}

/** The best of a group rolls, and each of the others helps. */
export function groupCheck(group: Person[], action: CheckAction, table: IncarnateTable) {
  const ranked = group
    .map((person) => ({ person, rating: ratingFor(person, action.slug, table) }))
    .toSorted((a, b) => b.rating - a.rating);
  const helpers = ranked.slice(1).map(({ person, rating }) => ({ name: person.name, rating }));
  return ranked.slice(0, 1).map(({ person }) => ({ character: person, action: { ...action, helpers } }));
}
