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
];
const NUMBERS = ["max-hp", "damage-modifier", "defence", "fulcrum"];

/** What a rule entry can name besides an Attribute or a Skill. */
export const TARGETS: Named[] = [
  ...[...CHECKS, ...NUMBERS].map((slug) => ({ slug, name: phrase(`INCARNATE.target.${slug}`) })),
  { slug: "channel", name: attributeName("channel") },
  ...ATTRIBUTES.map((attribute) => ({
    slug: `${attribute}-skills`,
    name: phrase("INCARNATE.target.limited", { attribute: attributeName(attribute) }),
  })),
];
