import { phrase } from "../../../resolution/phrase";
import type { Named } from "../../../resolution/rulebook";
import { attributeName } from "./traits";
import { ATTRIBUTES } from "./types";

const CHECKS = [
  "all",
  "attributes",
  "skills",
  "chosen",
  "untrained",
  "initiative",
  "attack",
  "ranged-attack",
  "close-attack",
  "hazard",
  "ordeal",
  "helped",
  "chroma",
  "flashback",
  "regain",
  "possession",
  "surge",
  "epiphany",
];
const NUMBERS = [
  "max-hp",
  "damage-modifier",
  "defence",
  "fulcrum",
  "thema",
  "sigils",
  "stigmata",
  "channel-slots",
  "destiny-gain",
  "destinies",
  "frailties",
  "surge-tally",
  "life-points",
  "damage-taken",
  "income",
  "age",
  "age-band",
  "rituals",
];

/** What a rule entry can name besides an Attribute or a Skill. */
export const TARGETS: Named[] = [
  ...[...CHECKS, ...NUMBERS].map((slug) => ({ slug, name: phrase(`INCARNATE.target.${slug}`) })),
  { slug: "balance", name: phrase("INCARNATE.trait.balance") },
  { slug: "channel", name: attributeName("channel") },
  ...ATTRIBUTES.map((attribute) => ({
    slug: `${attribute}-skills`,
    name: phrase("INCARNATE.target.limited", { attribute: attributeName(attribute) }),
  })),
];
