import { itemRow, sortedRows, type Row, type Section } from "../../../core/sheets/rows";
import { phrase } from "../../../resolution/phrase";
import { isDisadvantage } from "../rules/features";
import { findLife, presentOf } from "../rules/personas";
import { priceOf } from "../rules/points";
import { profileOf } from "../rules/profile";
import { ofKind, type Feature, type IncarnateItem, type ItemOf, type Kind, type Person } from "../rules/types";
import { choice, offersOf } from "./choices";
import { featureDetail, weaponFacts } from "./labels";

export function featureRow(person: Person, feature: Feature): Row {
  const life = findLife(person, feature.system.bond);
  return itemRow(feature, {
    detail: [...(life ? [life.name] : []), ...featureDetail(feature)],
    price: priceOf(person, feature),
  });
}

/** A Feature in force, with its buttons. One that comes from a past life is deleted only from that life's sheet. */
export function actingFeatureRow(person: Person, feature: Feature): Row {
  const { _id, name, img } = feature;
  const offers = offersOf(person, _id);
  if (presentOf(person).items.includes(feature)) return { ...featureRow(person, feature), offers };
  const from = findLife(person, feature.system.life)?.name ?? phrase("INCARNATE.trait.channel");
  const detail = [
    isDisadvantage(feature) && !profileOf(person).possessor ? phrase("INCARNATE.yoke.of", { life: from }) : from,
    ...featureDetail(feature),
  ];
  return { key: _id, name, img, detail, offers, borrowed: true };
}

export function featureSections(features: Feature[], row: (feature: Feature) => Row): Section[] {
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

export const ritualSection = (person: Person, items: IncarnateItem[], performed = true): Section =>
  section(items, "ritual", "incarnate-rituals", (ritual) => {
    const perform = choice(ritual.name, { kind: "cast", item: ritual._id, target: "" }, true);
    return { roll: performed ? perform : undefined, detail: ritual.system.castingTime, price: priceOf(person, ritual) };
  });

export const markSection = (items: IncarnateItem[]): Section =>
  section(items, "mark", undefined, ({ system }) => ({ detail: phrase(`INCARNATE.mark.${system.kind}`) }));

export const gearSections = (items: IncarnateItem[]): Section[] => [
  section(items, "weapon", "incarnate-armoury", (weapon) => {
    return {
      roll: choice(weapon.name, { kind: "attack", weapon: weapon._id, target: "" }),
      detail: weaponFacts(weapon),
    };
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
