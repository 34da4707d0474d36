// What a character comes by without paying: none of it moves their character points.
import { editItem, type AddItem, type Change } from "../../../resolution/changes";
import { slugOf } from "../../../resolution/character";
import { after } from "../../../resolution/forecast";
import { enter, nextStamp } from "../../../resolution/ledger";
import { joined, note, outcomeFor, type Action, type Outcome, type Upshot } from "../../../resolution/outcome";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { advantagesOf } from "./carried";
import { hasLevels, variantOf } from "./features";
import { ICONS } from "./icons";
import { pastOf, presentOf } from "./personas";
import { pointsOf } from "./points";
import {
  isAttribute,
  ofKind,
  type Feature,
  type FeatureData,
  type IncarnateTable,
  type Life,
  type Person,
} from "./types";

export interface GiftAction extends Action {
  kind: "gift";
  feature: Feature;
}

const held = (person: Person, name: Phrase): Upshot => ({
  parts: [note(phrase("INCARNATE.refusal.alreadyHas", { actor: person.name, name }))],
  changes: [],
});

/** Changes with a ledger row that cancels whatever they do to the price of the sheet. */
export function unpriced(person: Person, changes: Change[], reason: Phrase, table: IncarnateTable): Change[] {
  const repriced = pointsOf(after(person, changes)).price - pointsOf(person).price;
  const row = {
    at: nextStamp(person.system.ledger, table.stamp()),
    reason,
    points: 0,
    account: "",
    trade: { what: "", from: null, to: null, repriced },
  };
  return repriced ? [...changes, enter(table.newId(), row)] : changes;
}

/** A compendium Feature. One with levels stacks with the character's own. */
export function grantEntry(person: Person, slug: string, taken: Partial<FeatureData>, table: IncarnateTable): Upshot {
  const entry = ofKind(table.catalogue(), "feature").find((feature) => slugOf(feature) === slug);
  if (!entry) return joined({ parts: [note(phrase("INCARNATE.refusal.unknownEntry", { slug }), "bad")] });
  const same = ({ system }: Feature) =>
    system.slug === slug && system.bond === (taken.bond ?? "") && system.choice === (taken.choice ?? "");
  if (ofKind(presentOf(person).items, "feature").some((own) => same(own) && !hasLevels(own.system)))
    return held(person, entry.name);
  return {
    parts: [],
    changes: [{ kind: "item", type: entry.type, slug, name: entry.name, system: { ...taken, free: true } }],
  };
}

/** A copy of someone else's Feature. */
export function grantCopy(person: Person, feature: Feature): Upshot {
  const { type, name, img, system } = feature;
  if (ofKind(presentOf(person).items, "feature").some((own) => variantOf(own) === variantOf(feature)))
    return held(person, name);
  // A copy kept in an effect has lost its text, which the original still has.
  const description = person.items.find(({ _id }) => _id === feature._id)?.system.description ?? system.description;
  return {
    parts: [],
    changes: [{ kind: "item", type, name, img, system: { ...system, description, life: "", free: true } }],
  };
}

/** Lets the GM pick one of these to give. */
export function offerFeatures(person: Person, features: Feature[]): Partial<Upshot> {
  const choices = features.map((feature) => ({
    label: feature.name,
    action: { kind: "gift", feature } satisfies GiftAction,
  }));
  const label = phrase("INCARNATE.gift.pick");
  return {
    parts: [
      choices.length
        ? { kind: "offer", actor: person.uuid, secret: true, label, choices }
        : note(phrase("INCARNATE.gift.nothing")),
    ],
  };
}

export const gift = (person: Person, { feature }: GiftAction): Outcome =>
  outcomeFor(
    person,
    { title: feature.system.concealed ? phrase("INCARNATE.feature.unseen") : feature.name, img: ICONS.feature },
    grantCopy(person, feature),
  );

/** Makes a past life's trait the Incarnate's own, unless theirs is as high already. */
export function learnTrait(person: Person, life: Life, slug: string, reason: Phrase, table: IncarnateTable): Upshot {
  const past = pastOf(person, life);
  const advantage = advantagesOf(past).find(({ _id }) => _id === slug);
  const trait = past.traits.get(slug);
  if (!trait) return advantage ? grantCopy(person, advantage) : joined();
  const own = presentOf(person).traits.get(slug);
  const rating = Math.min(100, trait.rating);
  if (own && own.bought >= rating) return held(person, own.name);

  const { skill } = trait;
  const learned: AddItem | undefined = skill && {
    kind: "item",
    type: skill.type,
    name: skill.name,
    img: skill.img,
    system: { ...skill.system, rating, life: "" },
  };
  const change: Change | undefined = isAttribute(slug)
    ? { kind: "edit", path: `attributes.${slug}`, to: rating }
    : own?.skill
      ? editItem(own.skill._id, "rating", rating)
      : learned;
  return {
    parts: [note(phrase("INCARNATE.gift.learned", { name: trait.name, rating }), "good")],
    changes: change ? unpriced(person, [change], reason, table) : [],
  };
}
