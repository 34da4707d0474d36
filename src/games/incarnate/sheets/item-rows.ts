import { itemRow, sortedRows, type Row, type Section } from "../../../core/sheets/rows";
import { phrase } from "../../../resolution/phrase";
import type { AttackAction } from "../rules/attack";
import { isDisadvantage } from "../rules/features";
import { priceOf } from "../rules/points";
import { ofKind, type Feature, type IncarnateItem, type ItemOf, type Kind } from "../rules/types";
import { featureDetail, weaponFacts } from "./labels";

export const featureRow = (feature: Feature): Row =>
  itemRow(feature, { detail: featureDetail(feature), price: priceOf(feature) });

export function featureSections(features: Feature[], row = featureRow): Section[] {
  const shared = {
    pack: "incarnate-features",
    creates: "incarnate-feature",
    empty: phrase("INCARNATE.sheet.dropHere"),
  };
  return [
    {
      ...shared,
      title: phrase("INCARNATE.feature.advantages"),
      rows: sortedRows(features.filter((each) => !isDisadvantage(each)).map(row)),
    },
    {
      ...shared,
      title: phrase("INCARNATE.feature.disadvantages"),
      rows: sortedRows(features.filter(isDisadvantage).map(row)),
    },
  ];
}

function section<K extends Kind>(
  items: IncarnateItem[],
  kind: K,
  pack: string | undefined,
  more: (item: ItemOf<K>) => Partial<Row>,
): Section {
  return {
    title: phrase(`INCARNATE.list.${kind}`),
    rows: sortedRows(ofKind(items, kind).map((item) => itemRow(item, more(item)))),
    empty: phrase(pack ? "INCARNATE.sheet.dropHere" : "INCARNATE.sheet.nothingYet"),
    pack,
    creates: `incarnate-${kind}`,
  };
}

export const ritualSections = (items: IncarnateItem[]): Section[] => [
  section(items, "ritual", "incarnate-rituals", (ritual) => ({
    detail: ritual.system.castingTime,
    price: ritual.system.cost,
  })),
];

export const gearSections = (items: IncarnateItem[]): Section[] => [
  section(items, "weapon", "incarnate-armoury", (weapon) => {
    const action: AttackAction = { kind: "attack", weapon: weapon._id, target: "" };
    return { roll: { label: weapon.name, action }, detail: weaponFacts(weapon) };
  }),
  section(items, "armour", "incarnate-armoury", ({ system: { rating, worn } }) => ({
    detail: phrase("INCARNATE.gear.stops", { rating }),
    toggle: { name: "system.worn", checked: worn, label: phrase("INCARNATE.gear.worn") },
  })),
  section(items, "gear", undefined, ({ system }) => ({
    input: { name: "system.quantity", value: system.quantity, label: phrase("INCARNATE.gear.quantity") },
  })),
];

/** Who an Incarnate is: Concordance, Order and Templates. */
export const identitySections = (items: IncarnateItem[]): Section[] => [
  section(items, "concordance", "incarnate-concordances", ({ system }) => ({
    detail: phrase(`INCARNATE.role.${system.role}`),
  })),
  section(items, "order", "incarnate-orders", ({ system }) => ({ detail: system.nicknames })),
  section(items, "template", "incarnate-templates", () => ({})),
];
