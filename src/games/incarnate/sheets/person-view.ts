// What the sheets of present and past lives draw alike.
import type { Row, Section } from "../../../core/sheets/rows";
import { phrase } from "../../../resolution/phrase";
import { pointsOf } from "../rules/points";
import type { Problem } from "../rules/problems";
import type { Trait, Traits } from "../rules/traits";
import { ATTRIBUTES, type Person } from "../rules/types";

export const tabsOf = (...ids: string[]) => ({
  main: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "INCARNATE.tab" },
});

/** How to make each tab's lists. */
export type Lists = Record<string, () => Section[]>;

/** The lists of the tabs that a sheet is drawing, with a warning on each row that has a problem. */
export function drawnLists(
  sheet: { draws(tab: string): boolean },
  lists: Lists,
  problems: Problem[],
): Record<string, Section[]> {
  const byItem = new Map(problems.map(({ item, text }) => [item, text]));
  const flagged = (section: Section) => ({
    ...section,
    rows: section.rows.map((row) => (row.itemId ? { ...row, problem: byItem.get(row.itemId) } : row)),
  });
  return Object.fromEntries(
    Object.entries(lists).map(([tab, make]) => [tab, sheet.draws(tab) ? make().map(flagged) : []]),
  );
}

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
