// What the sheets of present and past lives draw alike.
import type { Row } from "../../../core/sheets/rows";
import { phrase } from "../../../resolution/phrase";
import { pointsOf } from "../rules/points";
import type { Trait, Traits } from "../rules/traits";
import { ATTRIBUTES, type Person } from "../rules/types";

/** The partial that heads each tab that has one. */
export const PANELS = { skills: "inc-skill-search", lives: "inc-timeline" };

export const attributeRows = (traits: Traits, row: (trait: Trait) => Row) =>
  [...ATTRIBUTES, "channel"]
    .flatMap((slug) => traits.get(slug) ?? [])
    .map((trait) => ({ ...row(trait), bar: trait.rating }));

export function pointsView(person: Person, life = "") {
  const points = pointsOf(person, life);
  const headings = Object.entries(points.headings).filter(([, spent]) => spent);
  return {
    ...points,
    stored: person.system.points,
    total: points.budget + points.earned,
    hint: headings.map(([heading, spent]) => phrase(`INCARNATE.points.on.${heading}`, { spent })),
  };
}
