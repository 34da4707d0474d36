// What a check starts from, before anything that bears on one roll in particular.
import { slugOf } from "../../../resolution/character";
import { totalOf, type Modifier } from "../../../resolution/check";
import { phrase, Refusal, type Phrase } from "../../../resolution/phrase";
import { baseSlug } from "../../../resolution/slug";
import { ruleWith } from "./behaviours";
import { skillLabel } from "./features";
import { profileOf } from "./profile";
import { attributeName, ratingIn, tagsOf, type Trait } from "./traits";
import { ofKind, type Attribute, type IncarnateTable, type Person, type Skill } from "./types";

export const UNTRAINED_PENALTY = -25;

export interface Untrained {
  attribute: Attribute;
  penalty: number;
}

/** The Skill that a slug names, whether or not the character has it. */
export function skillEntry(person: Person, slug: string, table: IncarnateTable): Skill | undefined {
  const own = profileOf(person).traits.get(slug);
  if (own?.skill || (own && own.kind !== "skill")) return own.skill;
  const base = baseSlug(slug);
  return ofKind(table.catalogue(), "skill").find((skill) => slugOf(skill) === base);
}

/** The trait that a character would roll for a slug, unless they are untrained in it. */
export function trainedTrait(person: Person, slug: string, table: IncarnateTable): Trait | undefined {
  const { traits } = profileOf(person);
  const own = traits.get(slug);
  if (own && (own.kind !== "skill" || own.bought > 0 || own.rating > 0)) return own;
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

/** The key under which a trait is marked as rolled: a past life's own, when it is theirs that is used. */
export const practiceKey = (life: string, slug: string): string => (life ? `${life}/${slug}` : slug);

export interface Footing {
  name: Phrase;
  trait?: string;
  base: Modifier;
  modifiers: Modifier[];
  tags: string[];
}

function trainedFooting(person: Person, trait: Trait): Omit<Footing, "name"> {
  const channel = trait.channelled?.system.state.channel;
  const source = channel ? phrase("INCARNATE.channel.of", { name: trait.name, life: channel.from }) : trait.name;
  return {
    trait: practiceKey(channel?.life ?? profileOf(person).possessor?._id ?? "", trait.slug),
    base: { source, value: trait.bought },
    modifiers: trait.adjustments,
    tags: tagsOf(trait),
  };
}

const ratingOfFooting = ({ base, modifiers }: Omit<Footing, "name">): number => base.value + totalOf(modifiers);

export function footingOf(person: Person, slug: string, table: IncarnateTable, untrained?: Untrained): Footing {
  const { traits, rules } = profileOf(person);
  const name = traitName(person, slug, table);
  const trait = trainedTrait(person, slug, table);
  const skill = skillEntry(person, slug, table);
  const { attribute = skill?.system.limit ?? "intelligence", penalty = UNTRAINED_PENALTY } = untrained ?? {};
  const usual =
    trait && !(untrained && skill)
      ? trainedFooting(person, trait)
      : {
          base: { source: attributeName(attribute), value: ratingIn(traits, attribute) },
          modifiers: [{ source: phrase("INCARNATE.check.untrained"), value: penalty }],
          tags: [slug, baseSlug(slug), attribute, "attributes", "untrained"],
        };
  const dabbling = skill && !untrained && ruleWith(rules, "dabbler");
  if (!dabbling || dabbling.value <= ratingOfFooting(usual)) return { ...usual, name };
  return {
    ...usual,
    name,
    base: { source: dabbling.source.name, value: dabbling.value },
    modifiers: [],
    tags: tagsOf({ slug, kind: "skill", skill }),
  };
}

/** The rating that someone brings to a check as a helper or an opponent. */
export const ratingFor = (person: Person, slug: string, table: IncarnateTable): number =>
  ratingOfFooting(footingOf(person, slug, table));
