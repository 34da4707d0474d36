import { slugOf } from "../../../resolution/character";
import { wholeNumber } from "../../../resolution/numbers";
import { phrase, Refusal } from "../../../resolution/phrase";
import type { Acquired, Picks } from "../../../resolution/rulebook";
import { slugify } from "../../../resolution/slug";
import { ALL_SKILLS, hasLevels, pickedOptions } from "./features";
import { skillName, skillSlug } from "./traits";
import {
  ofKind,
  RATING_RANGE,
  ROLES,
  type Feature,
  type IncarnateItem,
  type ItemOf,
  type Person,
  type Skill,
} from "./types";

/** The most that a newly learned Skill starts at. */
export const NEW_SKILL = 25;

const FOR_MORTALS = ["skill", "feature", "weapon", "armour", "gear"].map((kind) => `incarnate-${kind}`);

const alreadyHas = (person: Person, name: string) =>
  new Refusal("INCARNATE.refusal.alreadyHas", { actor: person.name, name });

export function checkFits(person: Person, entry: IncarnateItem): void {
  if (person.type === "incarnate") return;
  const forIncarnates = entry.type === "incarnate-feature" && ["incarnate", "rapport"].includes(entry.system.category);
  if (forIncarnates || !FOR_MORTALS.includes(entry.type)) {
    throw new Refusal("INCARNATE.refusal.incarnatesOnly", { actor: person.name, name: entry.name });
  }
}

function acquireSkill(person: Person, entry: Skill, { level, choice }: Picks): Acquired<Skill> {
  const rating = wholeNumber(level ?? (entry.system.rating || NEW_SKILL), entry.name, RATING_RANGE);
  const item = {
    ...entry,
    system: { ...entry.system, rating, specialisation: choice?.trim() ?? entry.system.specialisation },
  };
  if (ofKind(person.items, "skill").some((own) => skillSlug(own) === skillSlug(item)))
    throw alreadyHas(person, skillName(item));
  return { item };
}

/** Splits a choice such as `major, police` into the options that it names and the subject that is left. */
function readChoice({ name, system }: Feature, { choice, options }: Picks): { picks: string[]; choice: string } {
  if (choice === undefined) return { picks: options ?? system.picks, choice: system.choice };
  const optionFor = (words: string) =>
    system.options.find(({ slug, label }) => [slug, slugify(label)].includes(slugify(words)));
  const parts = options ? [choice] : choice.split(",");
  const subject = parts
    .filter((part) => options || !optionFor(part))
    .join(",")
    .trim();
  if (subject && system.subject === "none") {
    const known = system.options.map(({ slug }) => slug);
    throw new Refusal(known.length ? "INCARNATE.refusal.unknownOption" : "INCARNATE.refusal.noChoice", {
      name,
      subject,
      known,
    });
  }
  if (system.subject === "skill" && slugify(subject) === ALL_SKILLS && !system.allSkillsCost) {
    throw new Refusal("INCARNATE.refusal.oneSkill", { name });
  }
  return {
    picks: options ?? parts.flatMap((part) => optionFor(part)?.slug ?? []),
    choice: system.subject === "skill" ? slugify(subject) : subject,
  };
}

const variantOf = ({ system }: Feature): string =>
  [...pickedOptions(system).map(({ slug }) => slug), slugify(system.choice)].join();

/** The copy that a character has already, which taking this Feature again would raise. */
export const heldCopy = (person: Person, feature: Feature): Feature | undefined =>
  ofKind(person.items, "feature").find(
    (own) => slugOf(own) === slugOf(feature) && (!feature.system.repeatable || variantOf(own) === variantOf(feature)),
  );

/** One step further from zero. */
export const nextLevel = ({ system: { level, pricing } }: Feature): number =>
  level + Math.sign(level) * (pricing === "levels" ? 1 : 5);

function checkLevel({ name, system: { minLevel: min, maxLevel: max, cost, tiers } }: Feature, given: number): number {
  // A Disadvantage has only the one side, however its level is signed.
  const oneSided = min > 0 && (tiers[0]?.cost ?? cost) < 0;
  const level = wholeNumber(oneSided ? Math.abs(given) : given, phrase("INCARNATE.feature.levelOf", { name }), {
    min,
    max,
  });
  if (!level) throw new Refusal("INCARNATE.refusal.levelZero", { name });
  return level;
}

function acquireFeature(person: Person, entry: Feature, picks: Picks): Acquired<Feature> {
  const chosen = { ...entry, system: { ...entry.system, ...readChoice(entry, picks) } };
  const held = heldCopy(person, chosen);
  if (!held) {
    const level = checkLevel(entry, picks.level ?? Math.max(entry.system.level, entry.system.minLevel));
    return { item: { ...chosen, system: { ...chosen.system, level } } };
  }
  const { level: from, minLevel, maxLevel } = held.system;
  if (!hasLevels(held.system) || from === (from > 0 ? maxLevel : minLevel)) throw alreadyHas(person, held.name);
  const level = checkLevel(held, picks.level ?? nextLevel(held));
  if (level / from <= 1)
    throw new Refusal("INCARNATE.refusal.notHigher", { actor: person.name, name: held.name, level: from });
  return { item: { ...held, system: { ...held.system, level } }, raises: true };
}

/** Destiny first, then Frailty. */
export const openRole = (person: Person): (typeof ROLES)[number] =>
  ofKind(person.items, "concordance").some(({ system }) => system.role === "destiny") ? "frailty" : "destiny";

function acquireConcordance(person: Person, entry: ItemOf<"concordance">, { choice }: Picks): Acquired<IncarnateItem> {
  const role = choice === undefined ? openRole(person) : ROLES.find((known) => known === slugify(choice));
  if (!role)
    throw new Refusal("INCARNATE.refusal.unknownOption", {
      name: entry.name,
      subject: choice ?? "",
      known: [...ROLES],
    });
  return { item: { ...entry, system: { ...entry.system, role } } };
}

/** What a character gains from an entry. It never resets or doubles what they have. */
export function acquire(person: Person, entry: IncarnateItem, picks: Picks): Acquired<IncarnateItem> {
  checkFits(person, entry);
  if (entry.type === "incarnate-skill") return acquireSkill(person, entry, picks);
  if (entry.type === "incarnate-feature") return acquireFeature(person, entry, picks);
  if (person.items.some((own) => own.type === entry.type && slugOf(own) === slugOf(entry)))
    throw alreadyHas(person, entry.name);
  return entry.type === "incarnate-concordance" ? acquireConcordance(person, entry, picks) : { item: entry };
}

/** The character as they would be with it, for pricing. */
export const having = (person: Person, { item, raises }: Acquired<IncarnateItem>): Person => ({
  ...person,
  items: [...person.items.filter(({ _id }) => !raises || _id !== item._id), item],
});
