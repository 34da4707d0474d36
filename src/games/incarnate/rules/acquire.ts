import { slugOf } from "../../../resolution/character";
import { wholeNumber } from "../../../resolution/numbers";
import { Limit, phrase, Refusal } from "../../../resolution/phrase";
import type { Acquired, Picks } from "../../../resolution/rulebook";
import { slugify } from "../../../resolution/slug";
import { overspending, tradeRow } from "./experience";
import { ALL_SKILLS, hasLevels, isBonded, variantOf } from "./features";
import { lifeOfItem, personaOf, wasIncarnate } from "./personas";
import { inPlay, priceOf } from "./points";
import { lifeAt } from "./possession";
import { ownRules } from "./profile";
import { skillName, skillSlug } from "./traits";
import { ofKind, RATING_RANGE, ROLES } from "./types";
import type { Feature, IncarnateItem, IncarnateTable, ItemOf, Person, Skill } from "./types";

/** The most that a newly learned Skill starts at. */
export const NEW_SKILL = 25;

const FOR_MORTALS = new Set(["skill", "feature", "weapon", "armour", "gear"].map((kind) => `incarnate-${kind}`));

const alreadyHas = (person: Person, name: string) =>
  new Refusal("INCARNATE.refusal.alreadyHas", { actor: person.name, name });

const isForIncarnates = (entry: IncarnateItem): boolean =>
  !FOR_MORTALS.has(entry.type) ||
  (entry.type === "incarnate-feature" && ["incarnate", "rapport"].includes(entry.system.category));

/** An entry as the character's own, as a past life's, or as being about one. Refuses it where it does not belong. */
export function placed<Item extends IncarnateItem>(
  person: Person,
  entry: Item,
  { within = "", concealed = false }: Picks,
): Item {
  const { name } = entry;
  if (person.type !== "incarnate" && isForIncarnates(entry))
    throw new Refusal("INCARNATE.refusal.incarnatesOnly", { actor: person.name, name });
  const life = within ? lifeAt(person, within) : undefined;
  const bonded = entry.type === "incarnate-feature" && isBonded(entry.system);
  if (life && !bonded && (!("life" in entry.system) || (isForIncarnates(entry) && !wasIncarnate(person, life)))) {
    throw new Refusal("INCARNATE.refusal.notForLives", { life: life.name, name });
  }
  const where = bonded ? { life: "", bond: within } : "life" in entry.system ? { life: within } : {};
  return { ...entry, system: { ...entry.system, ...where, concealed: concealed || entry.system.concealed } };
}

function acquireSkill(person: Person, entry: Skill, { level, choice }: Picks): Acquired<Skill> {
  const rating = wholeNumber(level ?? (entry.system.rating || NEW_SKILL), entry.name, RATING_RANGE);
  const item = {
    ...entry,
    system: { ...entry.system, rating, specialisation: choice?.trim() ?? entry.system.specialisation },
  };
  if (ofKind(ownedBy(person, item), "skill").some((own) => skillSlug(own) === skillSlug(item)))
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

const ownedBy = (person: Person, item: IncarnateItem): IncarnateItem[] =>
  person.items.filter((own) => own.type === item.type && lifeOfItem(own) === lifeOfItem(item));

/** The copy that a character has already, which taking this Feature again would raise. Levels that were granted stand apart. */
export const heldCopy = (person: Person, feature: Feature): Feature | undefined =>
  ofKind(ownedBy(person, feature), "feature").find(
    (own) => variantOf(own) === variantOf(feature) && !(own.system.free && hasLevels(own.system)),
  );

export const holdsAlready = (person: Person, entry: IncarnateItem): boolean =>
  ownedBy(person, entry).some((own) => slugOf(own) === slugOf(entry));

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

function taken(person: Person, entry: IncarnateItem, picks: Picks): Acquired<IncarnateItem> {
  if (entry.type === "incarnate-skill") return acquireSkill(person, entry, picks);
  if (entry.type === "incarnate-feature") return acquireFeature(person, entry, picks);
  if (entry.type === "incarnate-life") return { item: { ...entry, system: { ...entry.system, free: inPlay(person) } } };
  if (entry.type !== "incarnate-mark" && holdsAlready(person, entry)) throw alreadyHas(person, entry.name);
  return entry.type === "incarnate-concordance" ? acquireConcordance(person, entry, picks) : { item: entry };
}

/** The character as they would be with it, for pricing. */
export const having = (person: Person, { item, raises }: Acquired<IncarnateItem>): Person => ({
  ...person,
  items: [...person.items.filter(({ _id }) => !raises || _id !== item._id), item],
});

const levelOf = (item: IncarnateItem): number =>
  item.type === "incarnate-skill" ? item.system.rating : item.type === "incarnate-feature" ? item.system.level : 1;

/** In play, what is taken is a purchase: it has a row in the ledger, and limits of its own. */
function purchased(person: Person, acquired: Acquired<IncarnateItem>, table: IncarnateTable): Acquired<IncarnateItem> {
  const { item, raises } = acquired;
  if (item.type === "incarnate-life") return { ...acquired, limit: new Limit("INCARNATE.refusal.noNewLives") };
  const account = lifeOfItem(item);
  const changed = having(person, acquired);
  const rules = account ? personaOf(person, account).rules : ownRules(person);
  const held = raises ? person.items.find(({ _id }) => _id === item._id) : undefined;
  const price = priceOf(changed, item, rules) - (held ? priceOf(person, held, rules) : 0);
  // A row would tell the player of it.
  if (!price || item.system.concealed) return acquired;
  const reason = item.type === "incarnate-skill" ? skillName(item) : item.name;
  const purchase = tradeRow(
    person,
    changed,
    { reason, points: -price, account },
    { what: item._id, from: held ? levelOf(held) : null, to: levelOf(item) },
    table,
  );
  const tooHigh = item.type === "incarnate-skill" && !account && item.system.rating > NEW_SKILL;
  return {
    ...acquired,
    purchase,
    limit: tooHigh
      ? new Limit("INCARNATE.refusal.newSkill", { most: NEW_SKILL })
      : overspending(person, account, price, item.type === "incarnate-skill"),
  };
}

/** What a character gains from an entry. It never resets or doubles what they have. */
export function acquire(
  person: Person,
  entry: IncarnateItem,
  picks: Picks,
  table: IncarnateTable,
): Acquired<IncarnateItem> {
  const acquired = taken(person, placed(person, entry, picks), picks);
  return inPlay(person) ? purchased(person, acquired, table) : acquired;
}
