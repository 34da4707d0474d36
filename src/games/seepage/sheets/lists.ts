// The lists on an operative's tabs.
import { controlsOf } from "../../../core/sheets/editing";
import { dots } from "../../../core/sheets/meters";
import { itemRow, itemSection, offered, sortedRows, type Row, type Section } from "../../../core/sheets/rows";
import { NONE, wordedOptions } from "../../../core/ui/form";
import type { ActorDocument } from "../../../core/writes";
import { tallyOf } from "../../../resolution/counters";
import { choice } from "../../../resolution/outcome";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { ICONS } from "../rules/icons";
import { tableOf } from "../rules/invocation";
import { NOTCHES } from "../rules/madness";
import { profileOf, type Skill } from "../rules/profile";
import type { SeepageAction } from "../rules/rulebook";
import { button, GAUGES, ofKind, STATS, TAINTS, traitName, type Kind, type Subject } from "../rules/types";

const section = (kind: Kind, rows: Row[], more?: Partial<Section>): Section =>
  itemSection(phrase(`INCARNATE.seepage.list.${kind}`), `seepage-${kind}`, rows, more);

const ratedRow = (slug: string, name: Phrase, path: string, value: number, rating: number): Row => ({
  key: slug,
  name,
  roll: choice<SeepageAction>(name, { kind: "check", slug }),
  current: rating === value ? undefined : rating,
  input: { name: `system.${path}`, value, label: name },
});

export const statRows = (who: Subject): Row[] =>
  STATS.map((stat) =>
    ratedRow(stat, traitName(stat), `stats.${stat}`, who.system.stats[stat], profileOf(who).statOf(stat)),
  );

function skillRow(who: Subject, { slug, name, bought, rating, item }: Skill): Row {
  const row = ratedRow(slug, name, item ? "rating" : `skills.${slug}`, bought, rating);
  const detail = slug === who.system.obsession ? traitName("obsession") : undefined;
  return item ? itemRow(item, { ...row, key: item._id, img: undefined, detail }) : { ...row, detail };
}

export const skillSections = (who: Subject): Section[] =>
  STATS.map((stat, place) => ({
    title: traitName(`${stat}-skills`),
    rows: sortedRows(profileOf(who).skills.flatMap((skill) => (skill.stat === stat ? skillRow(who, skill) : []))),
    columns: true,
    ...(place === 0 && { pack: "seepage-skills", creates: "seepage-skill" }),
  }));

export function habitSection(who: Subject, actor: ActorDocument): Section {
  const skills = profileOf(who).skills.map(({ slug, name }) => ({ value: slug, label: name }));
  const control = controlsOf(actor);
  return {
    title: traitName("habits"),
    rows: [],
    fields: [
      control("obsession", traitName("obsession"), { options: [NONE, ...skills] }),
      control("rollsInitiative", traitName("rollsInitiative")),
    ],
  };
}

export const ritualSection = ({ items }: Subject): Section =>
  section(
    "ritual",
    ofKind(items, "ritual").map((ritual) =>
      itemRow(ritual, {
        detail: phrase(`INCARNATE.seepage.group.${ritual.system.group}`),
        roll: choice<SeepageAction>(ritual.name, { kind: "cast", item: ritual._id, target: "" }, true),
      }),
    ),
    { pack: "seepage-rituals" },
  );

export const invocationSection = (who: Subject, actor: ActorDocument): Section => ({
  ...section("manifestation", [], { pack: "seepage-manifestations", empty: phrase("INCARNATE.seepage.noTable") }),
  fields: [controlsOf(actor)("invocationDice", traitName("invocationDice"), { reads: "formula" })],
  rows: tableOf(who).map((row) =>
    itemRow(row, {
      detail: traitName("upTo"),
      input: {
        name: "system.upTo",
        value: row.system.upTo,
        label: phrase("INCARNATE.seepage.upTo", { name: row.name }),
      },
    }),
  ),
});

export const madnessSections = (who: Subject): Section[] =>
  GAUGES.map((gauge) => ({
    title: traitName(gauge),
    columns: true,
    offers: offered([button({ kind: "stress", gauge, rank: 1 }, true)]),
    rows: Object.entries(NOTCHES).map(([notch, most]) => {
      const counter = `${notch}-${gauge}`;
      const label = phrase("INCARNATE.labelled", { name: traitName(gauge), value: traitName(notch) });
      return {
        key: counter,
        name: traitName(notch),
        dots: dots(`notches.${counter}`, label, tallyOf(who, counter), most),
      };
    }),
  }));

export function corruptionSection({ items }: Subject, actor: ActorDocument): Section {
  const control = controlsOf(actor);
  const fields = [
    control("taint", traitName("taint"), { options: [NONE, ...wordedOptions("INCARNATE.seepage.taint", TAINTS)] }),
    control("exempt", traitName("exempt")),
  ];
  return section(
    "trait",
    ofKind(items, "trait").map((trait) => itemRow(trait)),
    { fields: game.user.isGM ? fields : undefined },
  );
}

export function gearSections({ items }: Subject): Section[] {
  const strike = (name: Phrase, item?: string) => choice<SeepageAction>(name, { kind: "attack", item, target: "" });
  const hands = { key: "hands", name: traitName("hands"), img: ICONS.hands, roll: strike(traitName("hands")) };
  const weapons = ofKind(items, "weapon").map((weapon) => itemRow(weapon, { roll: strike(weapon.name, weapon._id) }));
  return [
    section("weapon", [hands, ...weapons]),
    section(
      "gear",
      ofKind(items, "gear").map((gear) => itemRow(gear)),
    ),
  ];
}
