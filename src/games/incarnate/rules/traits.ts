import { slugOf } from "../../../resolution/character";
import { totalOf, type Modifier } from "../../../resolution/check";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { rulesFor, type ActiveRule } from "../../../resolution/rule-entries";
import { baseSlug, specialise } from "../../../resolution/slug";
import { modifierOf, rulesWith } from "./behaviours";
import type { Priced } from "./tables";
import {
  ATTRIBUTES,
  ofKind,
  type Attribute,
  type Attributes,
  type IncarnateItem,
  type Skill,
  type TimedEffect,
} from "./types";

/** Something with a percentile rating. */
export interface Trait {
  slug: string;
  name: Phrase;
  /** A talent is a Feature that is rolled like a Skill. */
  kind: Priced | "talent";
  bought: number;
  /** What turns the bought rating into the current one. */
  adjustments: Modifier[];
  rating: number;
  skill?: Skill;
  /** The Channel that its rating comes from. */
  channelled?: TimedEffect;
}

export type Traits = Map<string, Trait>;

export const attributeName = (attribute: Attribute | "channel"): Phrase => phrase(`INCARNATE.trait.${attribute}`);

export const skillSlug = (skill: Skill): string => specialise(slugOf(skill), skill.system.specialisation);

export const skillName = ({ name, system: { specialisation } }: Skill): string =>
  specialisation ? `${name} (${specialisation})` : name;

/** The words by which a rule entry can pick out a trait. */
export function tagsOf({ slug, kind, skill }: Pick<Trait, "slug" | "kind" | "skill">): string[] {
  if (skill) return [slug, baseSlug(slug), "skills", `${skill.system.limit}-skills`];
  return kind === "attribute" ? [slug, "attributes"] : kind === "channel" ? [slug] : [];
}

/** A number after the rule entries that modify it. Floors and ceilings come last. */
export function adjusted(base: number, tags: string[], rules: readonly ActiveRule[]) {
  const entries = rulesFor(rules, "rating", tags);
  const isBound = ({ behaviour }: ActiveRule) => behaviour === "at-least" || behaviour === "at-most";
  const adjustments = entries.filter((entry) => !isBound(entry)).map(modifierOf);
  for (const { behaviour, value, source } of entries.filter(isBound)) {
    const gap = value - base - totalOf(adjustments);
    if (behaviour === "at-least" ? gap > 0 : gap < 0) adjustments.push({ source: source.name, value: gap });
  }
  return { adjustments, rating: base + totalOf(adjustments) };
}

export type BoughtTrait = Omit<Trait, "adjustments" | "rating">;

export interface Body {
  attributes: Attributes;
  channel?: number;
  items: IncarnateItem[];
}

export const skillTrait = (skill: Skill): BoughtTrait => ({
  slug: skillSlug(skill),
  name: skillName(skill),
  kind: "skill",
  bought: skill.system.rating,
  skill,
});

export const boughtTraits = ({ attributes, channel, items }: Body): BoughtTrait[] => [
  ...ATTRIBUTES.map((slug): BoughtTrait => ({
    slug,
    name: attributeName(slug),
    kind: "attribute",
    bought: attributes[slug],
  })),
  ...(channel === undefined
    ? []
    : [{ slug: "channel", name: attributeName("channel"), kind: "channel" as const, bought: channel }]),
  ...ofKind(items, "skill").map(skillTrait),
];

export function traitsOf(body: Body, rules: readonly ActiveRule[]): Traits {
  const talents = rulesWith(rules, "talent").flatMap(({ source }) =>
    ofKind(body.items, "feature").filter(({ _id }) => _id === source.id),
  );
  const bought = [
    ...boughtTraits(body),
    ...talents.map((feature): BoughtTrait => ({
      slug: slugOf(feature),
      name: feature.name,
      kind: "talent",
      bought: feature.system.level,
    })),
  ];
  const ratingRules = rules.filter(({ kind }) => kind === "rating");
  const traits: Traits = new Map();
  for (const trait of bought) {
    // A Skill that was edited into another trait's slug must neither hide it nor vanish.
    const slug = traits.has(trait.slug) ? `${baseSlug(trait.slug)}:${trait.skill?._id}` : trait.slug;
    traits.set(slug, { ...trait, slug, ...adjusted(trait.bought, tagsOf(trait), ratingRules) });
  }
  return traits;
}

export const ratingIn = (traits: Traits, slug: string): number => traits.get(slug)?.rating ?? 0;
