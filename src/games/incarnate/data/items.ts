import { entryModel } from "../../../core/data/entry-model";
import { flag, group, listOf, numberOrNull, oneOf, results, steps, text, whole } from "../../../core/data/fields";
import {
  ATTRIBUTES,
  CATEGORIES,
  MARKS,
  PRICINGS,
  RATING_RANGE,
  RITUAL_TARGETS,
  ROLES,
  SUBJECTS,
  YOKES,
} from "../rules/types";
import type { FeatureOption, ItemData, Kind, Tier } from "../rules/types";
import { attributesField } from "./actors";

const PRICE = { min: -1000, max: 1000 };
const LEVEL = { min: -100, max: 100 };

const quantity = () => whole(1, { min: 0, max: 100_000 });

export const ITEM_MODELS = {
  skill: entryModel<ItemData["skill"]>(() => ({
    limit: oneOf(ATTRIBUTES, "intelligence"),
    specialised: flag(),
    specialisation: text(),
    sameAs: text(),
    rating: whole(0, RATING_RANGE),
    life: text(),
  })),
  feature: entryModel<ItemData["feature"]>(() => ({
    category: oneOf(CATEGORIES, "abilities"),
    pricing: oneOf(PRICINGS, "levels"),
    cost: whole(0, PRICE),
    minLevel: whole(1, LEVEL),
    maxLevel: whole(1, LEVEL),
    tiers: listOf(group<Tier>({ level: whole(1, LEVEL), label: text(), cost: whole(0, PRICE) })),
    options: listOf(group<FeatureOption>({ group: text(), slug: text(), label: text(), cost: whole(0, PRICE) })),
    subject: oneOf(SUBJECTS, "none"),
    subjectLabel: text(),
    allSkillsCost: whole(0, PRICE),
    repeatable: flag(),
    level: whole(1, LEVEL),
    picks: listOf(text()),
    choice: text(),
    free: flag(),
    life: text(),
    bonded: flag(),
    bond: text(),
    yoke: oneOf(YOKES, "usual"),
    narrative: flag(),
  })),
  ritual: entryModel<ItemData["ritual"]>(() => ({
    cost: whole(25, { min: 0, max: 1000 }),
    castingTime: text(),
    life: text(),
    target: oneOf(RITUAL_TARGETS, "none"),
    helpers: whole(0, { min: 0, max: 100 }),
    mostHelpers: whole(0, { min: 0, max: 100 }),
    steps: steps(),
    results: results(),
  })),
  life: entryModel<ItemData["life"]>(() => ({
    attributes: attributesField(),
    channel: whole(20, RATING_RANGE),
    points: whole(800, { min: 0, max: 100_000 }),
    concept: text(),
    born: numberOrNull(),
    died: numberOrNull(),
    tongue: text(),
    free: flag(),
  })),
  mark: entryModel<ItemData["mark"]>(() => ({
    kind: oneOf(MARKS, "sigil"),
    tally: whole(0, { min: 0, max: 5 }),
    results: results(),
    life: text(),
  })),
  order: entryModel<ItemData["order"]>(() => ({
    nicknames: text(),
    symbol: text(),
    skills: listOf(text()),
    features: listOf(text()),
    allies: listOf(text()),
    opponents: listOf(text()),
  })),
  concordance: entryModel<ItemData["concordance"]>(() => ({ role: oneOf(ROLES, "destiny") })),
  template: entryModel<ItemData["template"]>(() => ({})),
  weapon: entryModel<ItemData["weapon"]>(() => ({
    quantity: quantity(),
    skill: text("melee"),
    ranged: flag(),
    damage: group({ basic: text("1d10"), good: text(), excellent: text(), feat: text() }),
  })),
  armour: entryModel<ItemData["armour"]>(() => ({
    quantity: quantity(),
    rating: whole(1, { min: 0, max: 100 }),
    worn: flag(true),
  })),
  gear: entryModel<ItemData["gear"]>(() => ({ quantity: quantity() })),
} satisfies Record<Kind, unknown>;
