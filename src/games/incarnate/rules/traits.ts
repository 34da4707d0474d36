import { slugOf } from "../../../resolution/character";
import { totalOf, type Modifier } from "../../../resolution/check";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { rulesFor, standingModifiers, type ActiveRule } from "../../../resolution/rule-entries";
import { baseSlug, specialise } from "../../../resolution/slug";
import type { Priced } from "./tables";
import { ATTRIBUTES, ofKind, type Attribute, type Attributes, type IncarnateItem, type Skill } from "./types";

/** Something with a percentile rating. */
export interface Trait {
  slug: string;
  name: Phrase;
  kind: Priced;
  bought: number;
  /** What turns the bought rating into the current one. */
  adjustments: Modifier[];
  rating: number;
  skill?: Skill;
}

export type Traits = Map<string, Trait>;

export const attributeName = (attribute: Attribute | "channel"): Phrase => phrase(`INCARNATE.trait.${attribute}`);

export const skillSlug = (skill: Skill): string => specialise(slugOf(skill), skill.system.specialisation);

export const skillName = ({ name, system: { specialisation } }: Skill): string =>
  specialisation ? `${name} (${specialisation})` : name;

/** The words by which a rule entry can pick out a trait. */
export function tagsOf({ slug, kind, skill }: Pick<Trait, "slug" | "kind" | "skill">): string[] {
  if (skill) return [slug, baseSlug(slug), "skills", `${skill.system.limit}-skills`];
  return kind === "attribute" ? [slug, "attributes"] : [slug];
}

/** A number after the rule entries that modify it. */
export function adjusted(base: number, tags: string[], rules: readonly ActiveRule[]) {
  const adjustments = standingModifiers(rulesFor(rules, "rating", tags));
  return { adjustments, rating: base + totalOf(adjustments) };
}

export interface Persona {
  attributes: Attributes;
  channel?: number;
  items: IncarnateItem[];
}

export function traitsOf({ attributes, channel, items }: Persona, rules: readonly ActiveRule[]): Traits {
  const bought: Omit<Trait, "adjustments" | "rating">[] = [
    ...ATTRIBUTES.map((slug) => ({
      slug,
      name: attributeName(slug),
      kind: "attribute" as const,
      bought: attributes[slug],
    })),
    ...(channel === undefined
      ? []
      : [{ slug: "channel", name: attributeName("channel"), kind: "channel" as const, bought: channel }]),
    ...ofKind(items, "skill").map((skill) => ({
      slug: skillSlug(skill),
      name: skillName(skill),
      kind: "skill" as const,
      bought: skill.system.rating,
      skill,
    })),
  ];
  const traits: Traits = new Map();
  for (const trait of bought) {
    // A Skill that was edited into another trait's slug must neither hide it nor vanish.
    const slug = traits.has(trait.slug) ? `${baseSlug(trait.slug)}:${trait.skill?._id}` : trait.slug;
    traits.set(slug, { ...trait, slug, ...adjusted(trait.bought, tagsOf(trait), rules) });
  }
  return traits;
}

export const ratingIn = (traits: Traits, slug: string): number => traits.get(slug)?.rating ?? 0;
