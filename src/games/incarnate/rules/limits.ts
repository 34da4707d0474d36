import { totalOf } from "../../../resolution/check";
import type { Phrase } from "../../../resolution/phrase";
import { rulesFor, touches } from "../../../resolution/rule-entries";
import { modifierOf, rulesWith } from "./behaviours";
import type { Persona } from "./personas";
import { attributeName, tagsOf, type Trait } from "./traits";
import { isAttribute } from "./types";

/** The bought rating after what is lasting, such as age. Bonuses do not count towards limits or prerequisites. */
export function baseRating({ traits, rules }: Persona, slug: string): number {
  const lasting = rulesFor(rules, "rating", [slug]).filter(({ behaviour }) => behaviour === "lasting");
  return (traits.get(slug)?.bought ?? 0) + totalOf(lasting.map(modifierOf));
}

export const isUnlimited = ({ rules }: Persona, trait: Trait): boolean =>
  rulesWith(rules, "no-limit").some((entry) => touches(entry, tagsOf(trait)));

/** The Attribute that a Skill or talent cannot exceed, unless something lifts the limit. */
export function ceilingOf(persona: Persona, trait: Trait): { name: Phrase; rating: number } | undefined {
  const talent =
    trait.kind === "talent"
      ? rulesWith(persona.rules, "talent").find(({ source }) => source.name === trait.name)
      : undefined;
  const limit = trait.skill?.system.limit ?? talent?.targets.find(isAttribute);
  return limit && !isUnlimited(persona, trait)
    ? { name: attributeName(limit), rating: baseRating(persona, limit) }
    : undefined;
}
