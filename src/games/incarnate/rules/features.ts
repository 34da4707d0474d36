import { slugOf } from "../../../resolution/character";
import { sum } from "../../../resolution/numbers";
import { phrase } from "../../../resolution/phrase";
import type { RuleSource } from "../../../resolution/rule-entries";
import { baseSlug, slugify, specialisationOf } from "../../../resolution/slug";
import { ratingCost } from "./tables";
import type { Feature, FeatureData, FeatureOption, IncarnateItem } from "./types";

export const ALL_SKILLS = "all";

export const hasLevels = ({ minLevel, maxLevel }: FeatureData): boolean => minLevel < maxLevel;

/** Each level that can be taken, lowest first. */
export const levelsOf = ({ minLevel, maxLevel }: FeatureData): number[] =>
  Array.from({ length: Math.max(0, maxLevel - minLevel + 1) }, (_, index) => minLevel + index).filter(Boolean);

export function optionGroups({ options }: FeatureData): [string, FeatureOption[]][] {
  const groups = new Set(options.map(({ group }) => group));
  return [...groups].map((group) => [group, options.filter((option) => option.group === group)]);
}

/** One option from each group: the one picked, or else the first. */
export const pickedOptions = (feature: FeatureData): FeatureOption[] =>
  optionGroups(feature).flatMap(
    ([, options]) => options.find(({ slug }) => feature.picks.includes(slug)) ?? options[0] ?? [],
  );

/** What a Feature is worth: positive for an Advantage, negative for a Disadvantage. */
export function featureCost(feature: FeatureData): number {
  const { pricing, cost, level, tiers, choice, allSkillsCost } = feature;
  if (choice === ALL_SKILLS && allSkillsCost) return allSkillsCost;
  if (pricing === "rating") return cost * ratingCost("skill", level);
  const forLevel = tiers.find((tier) => tier.level === level)?.cost ?? cost * level;
  return forLevel + sum(pickedOptions(feature).map((option) => option.cost));
}

export const isDisadvantage = ({ system }: Feature): boolean => featureCost(system) < 0;

export const isBonded = ({ category, bonded }: FeatureData): boolean => bonded || category === "rapport";

/** The same Feature, taken in the same way, whatever its level. */
export function variantOf(feature: Feature): string {
  const { repeatable, choice, bond } = feature.system;
  const ways = repeatable ? [...pickedOptions(feature.system).map(({ slug }) => slug), slugify(choice), bond] : [];
  return [slugOf(feature), ...ways].join();
}

export function ruleSource(item: IncarnateItem): RuleSource {
  const { rules, concealed } = item.system;
  const name = concealed ? phrase("INCARNATE.feature.unseen") : item.name;
  // What the players do not know of can still bear on their rolls, but offers them nothing to tick or press.
  const known = concealed ? Object.fromEntries(Object.entries(rules).filter(([, { situation }]) => !situation)) : rules;
  const source = { id: item._id, name, rules: known };
  if (item.type !== "incarnate-feature") return source;

  const { level, choice, subject, bond } = item.system;
  const options = pickedOptions(item.system);
  const detail = [...options.map(({ label }) => label), subject === "text" ? choice : ""].filter(Boolean).join(", ");
  return {
    ...source,
    name: detail && !concealed ? `${item.name} (${detail})` : name,
    level,
    chosen: choice === ALL_SKILLS ? "skills" : choice,
    picked: [...options.map(({ slug }) => slug), choice, `${level}`],
    // Rapport that has been given no life is about none of them.
    bond: isBonded(item.system) ? bond || "nobody" : undefined,
  };
}

/** A Skill's slug as words, from whichever of these entries it names. */
export function skillLabel(slug: string, entries: readonly IncarnateItem[]): string {
  const entry = entries.find(({ type, system }) => type === "incarnate-skill" && system.slug === baseSlug(slug));
  const specialisation = specialisationOf(slug);
  return `${entry?.name ?? baseSlug(slug)}${specialisation && ` (${specialisation})`}`;
}
