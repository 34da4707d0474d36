import { slugOf } from "../../../resolution/character";
import type { Rolling } from "../../../resolution/dice";
import type { Outcome } from "../../../resolution/outcome";
import { Refusal } from "../../../resolution/phrase";
import type { Gauge, HarmAction, Rulebook } from "../../../resolution/rulebook";
import { acquire } from "./acquire";
import { attack, type AttackAction } from "./attack";
import { attempt, groupCheck, plainCheck, traitName, type CheckAction } from "./checks";
import { ROUND_SECONDS } from "./injury";
import { checkManoeuvre, turnView } from "./manoeuvres";
import { conditionOf, endure, ordealChoice, type OrdealAction } from "./ordeals";
import { profileOf } from "./profile";
import { TARGETS } from "./targets";
import { attributeName } from "./traits";
import { ATTRIBUTES, ofKind, RATING_RANGE, type IncarnateTable, type Person } from "./types";
import { valueOf } from "./values";
import { countWounds, suffer } from "./wounds";

export type IncarnateAction = CheckAction | AttackAction | HarmAction | OrdealAction;

function act(person: Person, action: IncarnateAction, table: IncarnateTable): Rolling<Outcome> {
  switch (action.kind) {
    case "check":
      return plainCheck(person, action, table);
    case "attack":
      return attack(person, action, table);
    case "harm":
      return suffer(person, action, table);
    case "ordeal":
      return endure(person, action, table);
    default:
      throw new Refusal("INCARNATE.refusal.unknownAction", { actor: person.name });
  }
}

function gauges(person: Person): Record<string, Gauge> {
  const { hp, balance } = profileOf(person);
  return {
    "hp.value": {
      range: { min: 0, max: hp.max },
      countTo: (value) => countWounds(person, hp.value - value),
    },
    balance: {
      range: RATING_RANGE,
      countTo: (value) => ({ kind: "count", counter: "balance", by: value - balance, from: balance, ...RATING_RANGE }),
    },
  };
}

export const rulebook: Rulebook = {
  roundSeconds: ROUND_SECONDS,
  rollables: (table: IncarnateTable) => [
    ...ATTRIBUTES.map((slug) => ({ slug, name: attributeName(slug) })),
    ...ofKind(table.catalogue(), "skill").map((skill) => ({ slug: slugOf(skill), name: skill.name })),
  ],
  targets: TARGETS,
  act,
  check(person: Person, [slug = "", ...more], { modifier, against }, table: IncarnateTable) {
    if (more.length) throw new Refusal("INCARNATE.refusal.oneTrait");
    const action: CheckAction = {
      kind: "check",
      slug,
      modifier,
      against: against === undefined ? undefined : { rating: against },
    };
    return { label: traitName(person, slug, table), action };
  },
  groupCheck,
  value: valueOf,
  gauges,
  acquire,
  condition: conditionOf,
  due: ordealChoice,
  *initiative(person: Person, table: IncarnateTable) {
    return (yield* attempt(person, "agility", {}, table, { label: person.name, tags: ["initiative"] })).check;
  },
  turnView,
  checkManoeuvre,
};
