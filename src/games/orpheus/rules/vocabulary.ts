// The words that content can use. No code looks at an Item's name or slug.
import { phrase, type Phrase } from "../../../resolution/phrase";
import type { Behaviours } from "../../../resolution/rule-entries";
import { namedBy, type Named } from "../../../resolution/rulebook";

const STANDALONE = [
  "stasis",
  "skimming",
  "thin-gauze",
  "safe-stains",
  "twinned",
  "scatters",
  "halves-bashing",
  "sonar",
  "triple-dodge",
  "unseen",
  "bodiless",
  "recall",
] as const;
export type Standalone = (typeof STANDALONE)[number];

export const BEHAVIOURS: Behaviours = {
  check: ["nine-again", "eight-again", "force-fail", "lethal", "on-others", "guards-body"],
  rating: ["at-most", "fixed", "no-defense", "sickness", "relief"],
  behaviour: STANDALONE,
};

export const STEP_BEHAVIOURS = [
  "attack",
  "close",
  "defended",
  "pierces",
  "each-target",
  "touch",
  "contest",
  "resists",
  "reflexive",
  "manifests",
  "add-level",
  "less-level",
  "add-injury",
  "nine-again",
  "eight-again",
  "bursts",
  "capped",
  "capped-double",
  "crowd",
  "divides",
  "raisable",
  "costs-willpower",
  "one-try",
] as const;
export type StepBehaviour = (typeof STEP_BEHAVIOURS)[number];

export const traitName = (slug: string): Phrase => phrase(`INCARNATE.orpheus.trait.${slug}`);

const FIGURES = [
  "size",
  "defense",
  "initiative",
  "speed",
  "armour",
  "gauze",
  "guard",
  "resistance",
  "veil",
  "visage",
  "max-willpower",
];

export const ROLL_KINDS = [
  "all",
  "mental",
  "physical",
  "social",
  "mental-attribute",
  "physical-attribute",
  "social-attribute",
  "attack",
  "close-attack",
  "ranged-attack",
  "brawl-attack",
  "weaponry-attack",
  "on-spectre",
  "chosen",
];

export const TARGETS: Named[] = namedBy(traitName, [...ROLL_KINDS, ...FIGURES]);

const counted = (word: "level" | "successes", from: number): Named[] =>
  [0, 1, 2, 3, 4, 5]
    .slice(from)
    .map((count) => ({ slug: `${word}-${count}`, name: phrase(`INCARNATE.orpheus.on.${word}`, { count }) }));

/** A result that names both levels and rolls needs one of each. */
export const OUTCOMES: Named[] = [
  ...["success", "failure", "dramatic"].map((slug) => ({ slug, name: phrase(`INCARNATE.degree.${slug}`) })),
  ...counted("successes", 1),
  ...counted("level", 0),
];
