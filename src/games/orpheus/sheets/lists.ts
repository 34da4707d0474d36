// The lists on the sheets' tabs.
import { awardSection } from "../../../core/sheets/ledger";
import { dotsLabel, itemRow, itemSection, offered, type Row, type Section } from "../../../core/sheets/rows";
import { signed } from "../../../resolution/numbers";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { poolLabel } from "../../../resolution/pool";
import { benefitText } from "../rules/benefits";
import { mayDarken } from "../rules/experience";
import { ICONS } from "../rules/icons";
import { stainChoice } from "../rules/morality";
import { meritSteps, stepChoice } from "../rules/powers";
import { bought, profileOf } from "../rules/profile";
import {
  ATTRIBUTES_IN,
  CATEGORIES,
  isAttribute,
  isSpook,
  ofKind,
  SKILLS_IN,
  type Kind,
  type Soul,
} from "../rules/types";
import { traitName } from "../rules/vocabulary";
import { choice } from "./souls";

const PACKS: Partial<Record<Kind, string>> = {
  horror: "orpheus-horrors",
  stain: "orpheus-stains",
  merit: "orpheus-merits",
  shade: "orpheus-shades",
  lament: "orpheus-laments",
};

const section = (kind: Kind, rows: Row[], more: Partial<Section> = {}): Section =>
  itemSection(
    phrase(`INCARNATE.orpheus.list.${kind}`),
    kind === "shade" || kind === "lament" ? "" : `orpheus-${kind}`,
    rows,
    {
      pack: PACKS[kind],
      ...more,
    },
  );

/** A trait's row. With another `picked`, clicking it rolls the two; clicking that one again rolls it alone. */
function traitRow(soul: Soul, slug: string, picked: string): Row {
  const { dots, highestAttribute } = profileOf(soul);
  const [name, value] = [traitName(slug), bought(soul, slug)];
  const traits = [...new Set(isAttribute(picked) ? [picked, slug] : [slug, picked])];
  const rolls = picked && (picked === slug || traits.some(isAttribute));
  const max = Math.max(value, isAttribute(slug) ? highestAttribute : 5);
  return {
    key: slug,
    name,
    detail: ofKind(soul.items, "specialty").flatMap((each) => (each.system.skill === slug ? each.name : [])),
    picks: true,
    picked: picked === slug,
    roll: rolls ? choice(poolLabel(traits.map(traitName)), { kind: "roll", traits, target: "" }) : undefined,
    current: dots(slug) === value ? undefined : dots(slug),
    dots: { name: `system.${isAttribute(slug) ? "attributes" : "skills"}.${slug}`, value, max, label: name },
  };
}

export const traitColumns = (soul: Soul, picked: string) =>
  CATEGORIES.map((category) => ({
    title: phrase(`INCARNATE.orpheus.category.${category}`),
    attributes: ATTRIBUTES_IN[category].map((slug) => traitRow(soul, slug, picked)),
    skills: SKILLS_IN[category].map((slug) => traitRow(soul, slug, picked)),
  }));

export function horrorSections(soul: Soul): Section[] {
  const horrors = ofKind(soul.items, "horror").map((horror) => {
    const { _id: item, name, system } = horror;
    const benefit = choice(
      phrase("INCARNATE.orpheus.benefit.of", { name }),
      { kind: "benefit", item, target: "" },
      true,
    );
    return itemRow(horror, {
      detail: phrase("INCARNATE.orpheus.sense.fact", {
        fact: phrase("INCARNATE.orpheus.entry.kind"),
        value: benefitText(system.benefit),
      }),
      roll: choice(name, { kind: "horror", item, step: "", vitality: 0, target: "" }, true),
      buttons: [
        { icon: "hand-sparkles", label: phrase("INCARNATE.orpheus.benefit.offer"), worded: true, choice: benefit },
      ],
    });
  });
  const stains = ofKind(soul.items, "stain").map((stain) =>
    itemRow(stain, {
      detail: stain.system.maxLevel > 1 ? dotsLabel(stain.system.level) : undefined,
      borrowed: soul.effects.some(({ system }) => system.state.stain === stain._id),
      roll: choice(phrase("INCARNATE.orpheus.spite.surface"), { kind: "tap", points: 1, stains: [stain._id] }, true),
    }),
  );
  return [section("horror", horrors), section("stain", stains, { offers: offered([stainChoice(soul)]) })];
}

export function meritSections({ items }: Soul): Section[] {
  const merits = ofKind(items, "merit").map((merit) =>
    itemRow(merit, {
      detail: dotsLabel(merit.system.level),
      offers: offered(meritSteps(merit).map((step) => stepChoice(merit._id, merit.system, step))),
    }),
  );
  const specialties = ofKind(items, "specialty").map((each) => itemRow(each, { detail: traitName(each.system.skill) }));
  return [section("merit", merits), section("specialty", specialties)];
}

export function gearSections({ items }: Soul): Section[] {
  const attack = (label: Phrase, item?: string) => choice(label, { kind: "strike", item, target: "", attacks: true });
  const fists = phrase("INCARNATE.orpheus.fight.fists");
  const weapons = ofKind(items, "weapon").map((weapon) => {
    const { skill, bonus, severity } = weapon.system;
    const detail = [traitName(skill), phrase(`INCARNATE.wounds.${severity}`, { amount: signed(bonus) })];
    return itemRow(weapon, { detail, roll: attack(weapon.name, weapon._id) });
  });
  const armour = ofKind(items, "armour").map((each) =>
    itemRow(each, {
      detail: phrase("INCARNATE.orpheus.fight.armour", { rating: each.system.rating }),
      toggle: { name: "system.worn", checked: each.system.worn, label: phrase("INCARNATE.gear.worn") },
    }),
  );
  return [
    section(
      "weapon",
      [{ key: "fists", name: fists, img: ICONS.fists, detail: traitName("brawl"), roll: attack(fists) }, ...weapons],
      {
        offers: offered([
          choice(phrase("INCARNATE.orpheus.fight.guard"), { kind: "brace" }),
          choice(phrase("INCARNATE.orpheus.fight.resistance"), { kind: "brace", resists: true }),
        ]),
      },
    ),
    section("armour", armour),
    section(
      "gear",
      ofKind(items, "gear").map((each) => itemRow(each)),
    ),
  ];
}

export function storySections(soul: Soul): Section[] {
  const rows = (kind: Kind) => ofKind(soul.items, kind).map((each) => itemRow(each));
  const label = phrase("INCARNATE.orpheus.tether.settle");
  const tethers = ofKind(soul.items, "tether").map((tether) =>
    itemRow(tether, {
      buttons: [
        {
          icon: "link-slash",
          label,
          worded: true,
          choice: choice(tether.name, { kind: "tether", item: tether._id, fate: "echo" }, true),
        },
      ],
    }),
  );
  return isSpook(soul)
    ? [section("shade", rows("shade")), section("lament", rows("lament")), section("tether", tethers)]
    : [];
}

export const spendingSection = (soul: Soul): Section =>
  awardSection(
    phrase("INCARNATE.orpheus.experience.hint"),
    choice(phrase("INCARNATE.orpheus.experience.buy"), { kind: "buy", slug: "intelligence" }, true),
    mayDarken(soul) && choice(phrase("INCARNATE.orpheus.experience.darken"), { kind: "darken" }),
  );
