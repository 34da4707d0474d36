import { slugOf } from "../../../resolution/character";
import { tallyGauge, tallyOf } from "../../../resolution/counters";
import { noTrait } from "../../../resolution/items";
import { Refusal } from "../../../resolution/phrase";
import { endEffect, playedBy, type Handlers } from "../../../resolution/play";
import { award } from "../../../resolution/purchases";
import {
  onlyTrait,
  namedBy,
  NO_PROCEDURES,
  type RollOptions,
  type Rulebook,
  type SharedAction,
} from "../../../resolution/rulebook";
import { check, ratedFacet, type CheckAction } from "./checks";
import { acquire, begin, buy, Play, pointsOf, refund, type BeginAction, type BuyAction } from "./points";
import { BEHAVIOURS, profileOf } from "./profile";
import { surround, type SurroundAction } from "./senses";
import { formScale, sizeFactor, sizeOf } from "./size";
import { APTITUDES, ATTRIBUTES, GROUPS, isFacet, SENSES, traitName, type FacetsTable, type Persona } from "./types";

export type FacetsAction = SharedAction | CheckAction | BuyAction | BeginAction | SurroundAction;

const HANDLERS: Handlers<Play, FacetsAction> = {
  check,
  buy,
  begin,
  surround,
  end: endEffect,
  award,
  refund,
  harm() {
    throw new Refusal("INCARNATE.facets.refusal.harm");
  },
};

function valueOf(persona: Persona, slug: string): number {
  const { budget, spent, left } = pointsOf(persona);
  const { size, facetOf } = profileOf(persona);
  const figures = {
    size,
    "size-factor": sizeFactor(sizeOf(persona)),
    height: persona.system.height,
    "form-scale": formScale(persona.system.height),
    "cp-starting": budget,
    "cp-spent": spent,
    "cp-left": left,
    "action-points": tallyOf(persona, "action-points"),
  };
  const value = new Map(Object.entries(figures)).get(slug) ?? facetOf(slug)?.level;
  if (value === undefined) throw noTrait(persona, slug);
  return value;
}

export const rulebook: Rulebook = {
  ...NO_PROCEDURES,
  ...playedBy(Play, HANDLERS),
  // The text has no rules for a fight.
  roundSeconds: 0,
  firstToAct: "highest",
  rollOptions: [],
  rollables: (table: FacetsTable) => [
    ...namedBy(traitName, [...ATTRIBUTES, ...APTITUDES]),
    ...table.catalogue().flatMap((entry) => (isFacet(entry) ? { slug: slugOf(entry), name: entry.name } : [])),
  ],
  targets: namedBy(traitName, GROUPS),
  behaviours: BEHAVIOURS,

  check(persona: Persona, slugs, { modifier, sense, fine }: RollOptions & Pick<CheckAction, "sense" | "fine">) {
    const slug = onlyTrait(slugs);
    if (sense && !SENSES.some((each) => each === sense))
      throw new Refusal("INCARNATE.refusal.notOneOf", { given: sense, known: SENSES });
    const action: CheckAction = { kind: "check", slug, modifier, sense, fine, target: "" };
    return { label: ratedFacet(persona, slug).name, action };
  },

  value: valueOf,
  gauges: (persona) => ({ "actionPoints.value": tallyGauge(persona, "action-points", 1000) }),
  acquire,
  condition: () => ({ outgrown: [] }),
};
