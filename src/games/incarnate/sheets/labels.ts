import type { Option } from "../../../core/ui/form";
import { say } from "../../../core/words";
import { signed, sum } from "../../../resolution/numbers";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { damageFormula } from "../rules/attack";
import {
  ALL_SKILLS,
  featureCost,
  hasLevels,
  levelsOf,
  optionGroups,
  pickedOptions,
  skillLabel,
} from "../rules/features";
import { HITS, type Feature, type FeatureData, type Weapon } from "../rules/types";
import { incarnateTable } from "./people";

export const priceLabel = (points: number): Phrase =>
  phrase(points < 0 ? "INCARNATE.points.gives" : "INCARNATE.points.costs", { points: Math.abs(points) });

export function levelLabel({ tiers, pricing, minLevel }: FeatureData, level: number): Phrase {
  const tier = tiers.find((each) => each.level === level);
  return tier?.label ?? phrase(`INCARNATE.feature.at.${pricing}`, { level: minLevel < 0 ? signed(level) : level });
}

export const levelOptions = (feature: FeatureData): Option<number>[] =>
  levelsOf(feature).map((level) => ({ value: level, label: levelLabel(feature, level) }));

/** The least and the most that a Feature can come to. */
export function priceRange(feature: FeatureData): Phrase {
  const byLevel = levelsOf(feature).map((level) => featureCost({ ...feature, level, options: [] }));
  const extreme = (pick: typeof Math.min) =>
    pick(...byLevel, ...(feature.allSkillsCost ? [feature.allSkillsCost] : [])) +
    sum(optionGroups(feature).map(([, options]) => pick(...options.map(({ cost }) => cost))));
  const [least, most] = byLevel.length ? [extreme(Math.min), extreme(Math.max)] : [0, 0];
  if (least === most) return priceLabel(least);
  if (least < 0 && most > 0) return phrase("INCARNATE.points.either", { gives: -least, costs: most });
  return most > 0
    ? phrase("INCARNATE.points.costs", { points: `${least}–${most}` })
    : phrase("INCARNATE.points.gives", { points: `${-most}–${-least}` });
}

/** How a character took a Feature: its level, options and subject. */
export function featureDetail({ system }: Feature): Phrase[] {
  const { subject, choice } = system;
  const skill = () =>
    choice === ALL_SKILLS ? phrase("INCARNATE.target.skills") : skillLabel(choice, incarnateTable.catalogue());
  return [
    ...(hasLevels(system) && system.pricing !== "points" ? [levelLabel(system, system.level)] : []),
    ...pickedOptions(system).map(({ label }) => label),
    ...(choice ? [subject === "skill" ? skill() : choice] : []),
  ];
}

export const weaponFacts = (weapon: Weapon): Phrase[] => [
  skillLabel(weapon.system.skill, incarnateTable.catalogue()),
  HITS.map((hit) => damageFormula(weapon, hit)).join(" / "),
];

export const yearLabel = (year: number): string =>
  year < 0 ? say(phrase("INCARNATE.life.bce", { year: -year })) : `${year}`;
