import { worldActors } from "../../../core/actors";
import { entriesNamed } from "../../../core/catalogue";
import type { Controls } from "../../../core/sheets/editing";
import { EntrySheet, type EntryView } from "../../../core/sheets/entry-sheet";
import { actorOptions, NONE, selectView, wordedOptions, type FieldView } from "../../../core/ui/form";
import { apparent } from "../../../resolution/character";
import { phrase } from "../../../resolution/phrase";
import { featureCost, hasLevels, isBonded, optionGroups, pickedOptions } from "../rules/features";
import { livesOf, personaOf } from "../rules/personas";
import { attributeName } from "../rules/traits";
import { ATTRIBUTES, CATEGORIES, HITS, MARKS, PRICINGS, RITUAL_TARGETS, ROLES, SUBJECTS, YOKES } from "../rules/types";
import type { Feature, FeatureData, IncarnateItem, ItemOf, Person } from "../rules/types";
import { featureDetail, levelOptions, priceLabel, priceRange, weaponFacts } from "./labels";
import { incarnateTable, personOf } from "./people";
import { skillOptions } from "./picks-form";

const ORDER_LISTS = {
  skills: "incarnate-skill",
  features: "incarnate-feature",
  allies: "incarnate-order",
  opponents: "incarnate-order",
} as const;

/** The past life that a Feature is about, or the twin that it names. */
function bondControl(feature: FeatureData, owner: Person, control: Controls): FieldView[] {
  if (isBonded(feature)) {
    const lives = livesOf(owner).map(({ _id, name }) => ({ value: _id, label: name }));
    return [control("bond", phrase("TYPES.Item.incarnate-life"), { options: [NONE, ...lives] })];
  }
  if (!Object.values(feature.rules).some(({ behaviour }) => behaviour === "twin")) return [];
  const twins = worldActors().filter(
    ({ uuid, type, visible }) =>
      (visible || uuid === feature.bond) && (type as string) === "incarnate" && uuid !== owner.uuid,
  );
  return [control("bond", phrase("INCARNATE.life.twin"), { options: [NONE, ...actorOptions(twins)] })];
}

function takenFeature({ system }: Feature, owner: Person, control: Controls): FieldView[] {
  const level = phrase(`INCARNATE.feature.pricings.${system.pricing}`);
  const subject = system.subjectLabel || phrase(`INCARNATE.feature.subjects.${system.subject}`);
  const picked = pickedOptions(system);
  const skills = () => [
    NONE,
    ...skillOptions(system, personaOf(owner, system.life || system.bond).items, incarnateTable),
  ];
  return [
    ...(hasLevels(system)
      ? [
          control(
            "level",
            level,
            system.pricing === "levels"
              ? { options: levelOptions(system) }
              : { range: { min: system.minLevel, max: system.maxLevel } },
          ),
        ]
      : []),
    // Each option's value is the whole list of picks that choosing it would leave.
    ...optionGroups(system).map(([group, options], index) => {
      const picks = (slug = "") => picked.map((option, at) => (at === index ? slug : option.slug)).join();
      const offered = options.map(({ slug, label }) => ({ value: picks(slug), label }));
      return { ...selectView("system.picks", group, offered, picks(picked[index]?.slug)), reads: "slugs" as const };
    }),
    ...(system.subject === "none"
      ? []
      : [control("choice", subject, system.subject === "skill" ? { options: skills() } : { wide: true })]),
    ...bondControl(system, owner, control),
    ...(game.user.isGM ? [control("free", phrase("INCARNATE.feature.free"), { wide: true })] : []),
  ];
}

function featureView(feature: Feature, owner: Person | undefined, control: Controls): EntryView {
  const { system } = feature;
  const choices = (prefix: string, values: readonly string[]) => ({ options: wordedOptions(prefix, values) });
  return {
    facts: [
      phrase(`INCARNATE.category.${system.category}`),
      ...(owner ? [...featureDetail(feature), priceLabel(featureCost(system))] : [priceRange(system)]),
    ],
    taken: owner && takenFeature(feature, owner, control),
    details: [
      control("category", phrase("INCARNATE.feature.category"), choices("INCARNATE.category", CATEGORIES)),
      control("cost", phrase("INCARNATE.feature.cost"), { hint: phrase("INCARNATE.feature.costHint") }),
      control("minLevel", phrase("INCARNATE.feature.minLevel")),
      control("maxLevel", phrase("INCARNATE.feature.maxLevel")),
      control("pricing", phrase("INCARNATE.feature.pricing"), choices("INCARNATE.feature.pricings", PRICINGS)),
      control("subject", phrase("INCARNATE.feature.subject"), choices("INCARNATE.feature.subjects", SUBJECTS)),
      ...(system.subject === "none" ? [] : [control("subjectLabel", phrase("INCARNATE.feature.subjectLabel"))]),
      ...(system.subject === "skill" ? [control("allSkillsCost", phrase("INCARNATE.feature.allSkillsCost"))] : []),
      control("yoke", phrase("INCARNATE.feature.yoke"), choices("INCARNATE.feature.yokes", YOKES)),
      control("repeatable", phrase("INCARNATE.feature.repeatable"), { wide: true }),
      control("bonded", phrase("INCARNATE.feature.bonded"), { wide: true }),
    ],
  };
}

function orderView({ system }: ItemOf<"order">, control: Controls): EntryView {
  const lists = (["skills", "features", "allies", "opponents"] as const).map((list) => ({
    list,
    label: phrase(`INCARNATE.order.${list}`),
  }));
  return {
    facts: [system.nicknames, system.symbol].filter(Boolean),
    links: lists.map(({ list, label }) => ({
      label,
      entries: system[list].flatMap((slug) => entriesNamed(slug, [ORDER_LISTS[list]])),
    })),
    details: [
      control("nicknames", phrase("INCARNATE.order.nicknames")),
      control("symbol", phrase("INCARNATE.order.symbol")),
      ...lists.map(({ list, label }) => control(list, label)),
    ],
  };
}

function itemView(item: IncarnateItem, owner: Person | undefined, control: Controls): EntryView {
  const quantity = () => control("quantity", phrase("INCARNATE.gear.quantity"));
  switch (item.type) {
    case "incarnate-feature":
      return featureView(item, owner, control);
    case "incarnate-order":
      return orderView(item, control);
    case "incarnate-skill":
      return {
        facts: [phrase("INCARNATE.skill.limitedBy", { attribute: attributeName(item.system.limit) })],
        taken: owner && [
          control("rating", phrase("INCARNATE.skill.rating")),
          control("specialisation", phrase("INCARNATE.skill.specialisation")),
        ],
        details: [
          control("limit", phrase("INCARNATE.skill.limit"), { options: wordedOptions("INCARNATE.trait", ATTRIBUTES) }),
          control("sameAs", phrase("INCARNATE.skill.sameAs"), { reads: "slug" }),
          control("specialised", phrase("INCARNATE.skill.specialised"), { wide: true }),
        ],
      };
    case "incarnate-ritual":
      return {
        facts: [priceLabel(item.system.cost), item.system.castingTime].filter(Boolean),
        details: [
          control("cost", phrase("INCARNATE.feature.cost")),
          control("castingTime", phrase("INCARNATE.ritual.castingTime")),
          control("target", phrase("INCARNATE.attack.target"), {
            options: wordedOptions("INCARNATE.ritual.targets", RITUAL_TARGETS),
          }),
          control("helpers", phrase("INCARNATE.ritual.fewestHelpers")),
          control("mostHelpers", phrase("INCARNATE.ritual.mostHelpers")),
        ],
      };
    case "incarnate-mark":
      return {
        facts: [
          phrase(`INCARNATE.mark.${item.system.kind}`),
          ...(item.system.tally ? [phrase("INCARNATE.tally.of", { tally: item.system.tally })] : []),
        ],
        details: [
          control("kind", phrase("INCARNATE.rule.kind"), { options: wordedOptions("INCARNATE.mark", MARKS) }),
          control("tally", phrase("INCARNATE.tally.label"), { hint: phrase("INCARNATE.tally.hint") }),
        ],
      };
    case "incarnate-concordance":
      return {
        facts: [],
        taken: owner && [
          control("role", phrase("INCARNATE.role.label"), { options: wordedOptions("INCARNATE.role", ROLES) }),
        ],
        details: [],
      };
    case "incarnate-weapon":
      return {
        facts: weaponFacts(item),
        details: [
          ...HITS.map((hit) =>
            control(`damage.${hit}`, phrase("INCARNATE.gear.damageOn", { degree: phrase(`INCARNATE.degree.${hit}`) }), {
              reads: "formula",
            }),
          ),
          control("skill", phrase("TYPES.Item.incarnate-skill"), { reads: "slug" }),
          quantity(),
          control("ranged", phrase("INCARNATE.gear.ranged"), { wide: true }),
        ],
      };
    case "incarnate-armour":
      return {
        facts: [phrase("INCARNATE.gear.stops", { rating: item.system.rating })],
        details: [
          control("rating", phrase("INCARNATE.skill.rating")),
          quantity(),
          control("worn", phrase("INCARNATE.gear.worn")),
        ],
      };
    default:
      return { facts: [], details: item.type === "incarnate-gear" ? [quantity()] : [] };
  }
}

export class IncarnateItemSheet extends EntrySheet<IncarnateItem> {
  protected override view(item: IncarnateItem, control: Controls): EntryView {
    const owner = this.actor ? personOf(this.actor) : undefined;
    return itemView(item, owner && !game.user.isGM ? apparent(owner) : owner, control);
  }
}
