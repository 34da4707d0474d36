import { CharacterSheet } from "../../../core/sheets/character-sheet";
import { editingActions } from "../../../core/sheets/document-sheet";
import type { Section } from "../../../core/sheets/rows";
import { parts } from "../../../core/ui/application";
import { signed } from "../../../resolution/numbers";
import { phrase } from "../../../resolution/phrase";
import { defenceOf } from "../rules/manoeuvres";
import { ordealChoice, STATUSES } from "../rules/ordeals";
import { pointsOf } from "../rules/points";
import { problemsOf, type Problem } from "../rules/problems";
import { profileOf } from "../rules/profile";
import { ATTRIBUTES, ofKind, type Person } from "../rules/types";
import { featureSections, gearSections } from "./item-rows";
import { createCustom, learn } from "./new-items";
import { incarnateTable } from "./people";
import { skillSections, traitRow } from "./trait-rows";

export const tabsOf = (...ids: string[]) => ({
  main: { tabs: ids.map((id) => ({ id })), initial: ids[0], labelPrefix: "INCARNATE.tab" },
});

export const flagged = (sections: Section[], problems: Problem[]): Section[] => {
  const byItem = new Map(problems.map(({ item, text }) => [item, text]));
  return sections.map((section) => ({
    ...section,
    rows: section.rows.map((row) => (row.itemId ? { ...row, problem: byItem.get(row.itemId) } : row)),
  }));
};

function vitalsOf(person: Person) {
  const { hp, injury, damageModifier, armour } = profileOf(person);
  return {
    hp: { ...hp, percent: (100 * hp.value) / hp.max },
    injury,
    ordeal: ordealChoice(person, { kind: "ordeal", times: 1 }),
    figures: [
      { label: phrase("INCARNATE.sheet.damage"), value: signed(damageModifier) },
      { label: phrase("INCARNATE.sheet.defence"), value: defenceOf(person, incarnateTable) },
      { label: phrase("INCARNATE.list.armour"), value: armour?.system.rating ?? 0 },
    ],
  };
}

/** The sheet of a mortal, which an Incarnate's builds on. */
export class MortalSheet extends CharacterSheet<Person> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["inc-person"],
    position: { width: 860, height: 660 },
    actions: editingActions<MortalSheet>({
      learn: ({ actor }, { value = "" }) => learn(actor, value),
      createItem: ({ actor, query }, { type = "" }) => createCustom(actor, type, query),
    }),
  };

  static override PARTS = parts({
    header: "games/incarnate/header",
    side: "games/incarnate/side",
    tabs: "core/tabs",
    body: "games/incarnate/body",
    footer: "games/incarnate/points",
  });

  static override TABS = tabsOf("skills", "features", "gear", "effects", "story");

  /** The lists on each tab. */
  protected lists(person: Person): Record<string, Section[]> {
    return {
      skills: skillSections(profileOf(person).traits, this.query, traitRow),
      features: featureSections(ofKind(person.items, "feature")),
      gear: gearSections(person.items),
    };
  }

  protected override view(person: Person): object {
    const { traits } = profileOf(person);
    const problems = problemsOf(person);
    const points = pointsOf(person);
    const headings = Object.entries(points.headings).filter(([, spent]) => spent);
    return {
      ...vitalsOf(person),
      concept: person.system.concept,
      attributes: [...ATTRIBUTES, "channel"]
        .flatMap((slug) => traits.get(slug) ?? [])
        .map((trait) => ({ ...traitRow(trait), bar: trait.rating })),
      lists: Object.fromEntries(
        Object.entries(this.lists(person)).map(([tab, sections]) => [tab, flagged(sections, problems)]),
      ),
      statuses: STATUSES.map((id) => ({ id, on: person.statuses.includes(id) })),
      points: {
        ...points,
        hint: headings.map(([heading, spent]) => phrase(`INCARNATE.points.on.${heading}`, { spent })),
      },
      problems,
    };
  }
}
