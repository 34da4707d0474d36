import { slugOf } from "../../../resolution/character";
import { isDisadvantage, variantOf } from "./features";
import { findLife, pastOf, type Persona } from "./personas";
import { ofKind, type Carried, type Channel, type Feature, type Person } from "./types";

export const advantagesOf = ({ items }: Persona): Feature[] =>
  ofKind(items, "feature").filter((feature) => !isDisadvantage(feature));

export const disadvantagesOf = ({ items }: Persona): Feature[] => ofKind(items, "feature").filter(isDisadvantage);

/** The Disadvantages that pass to whoever channels this life. */
export const yokeOf = (persona: Persona): Feature[] =>
  disadvantagesOf(persona).filter(({ system: { yoke, category } }) =>
    yoke === "usual" ? category !== "social" : yoke === "always",
  );

export function carriedFrom(persona: Persona, { slug, yoke }: Pick<Channel, "slug" | "yoke">): Carried {
  const trait = persona.traits.get(slug);
  return {
    trait: trait && { name: trait.name, rating: trait.rating, skill: trait.skill },
    features: [...advantagesOf(persona).filter(({ _id }) => _id === slug), ...(yoke ? yokeOf(persona) : [])],
  };
}

/** A Channel reads its own past life afresh, so that edits to the life reach it. */
export function carriedBy(person: Person, channel: Channel): Carried {
  const life = findLife(person, channel.life);
  return channel.borrowed ?? (life ? carriedFrom(pastOf(person, life), channel) : { features: [] });
}

/** A copy light enough to keep in an effect. */
export const withoutText = <Item extends { system: object }>(item: Item): Item => ({
  ...item,
  system: { ...item.system, description: "" },
});

/** Identical Features do not stack: the one with the most levels stands. */
export function mergedFeatures(own: Feature[], carried: Feature[]): Feature[] {
  return carried.reduce((held, feature) => {
    const twins = held.filter((other) => slugOf(other) === slugOf(feature) && variantOf(other) === variantOf(feature));
    const outranks = twins.every(({ system }) => Math.abs(system.level) < Math.abs(feature.system.level));
    return outranks ? [...held.filter((other) => !twins.includes(other)), feature] : held;
  }, own);
}
