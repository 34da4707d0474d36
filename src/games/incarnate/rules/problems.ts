import { phrase, type Phrase } from "../../../resolution/phrase";
import { pointsOf } from "./points";
import { profileOf } from "./profile";
import { HIGHEST_BOUGHT, LOWEST_BOUGHT } from "./tables";
import { attributeName, type Trait } from "./traits";
import { ofKind, ROLES, type Person } from "./types";

/** A broken rule of character creation. It warns and never blocks, since the GM has the last word. */
export interface Problem {
  text: Phrase;
  /** The Item at fault. */
  item?: string;
}

function* traitProblems({ name, kind, bought, skill }: Trait, person: Person): Generator<Problem> {
  const item = skill?._id;
  if (bought < LOWEST_BOUGHT[kind] || bought > HIGHEST_BOUGHT) {
    yield { item, text: phrase("INCARNATE.problem.range", { name, min: LOWEST_BOUGHT[kind], max: HIGHEST_BOUGHT }) };
  }
  if (!skill) return;
  const { limit, specialised, specialisation } = skill.system;
  const rating = person.system.attributes[limit];
  if (bought > rating)
    yield { item, text: phrase("INCARNATE.problem.limit", { name, limit: attributeName(limit), rating }) };
  if (specialised && !specialisation) yield { item, text: phrase("INCARNATE.problem.choice", { name }) };
}

function* allProblems(person: Person): Generator<Problem> {
  const { left } = pointsOf(person);
  if (left < 0) yield { text: phrase("INCARNATE.problem.overspent", { points: -left }) };
  for (const trait of profileOf(person).traits.values()) yield* traitProblems(trait, person);
  for (const { _id, name, system } of ofKind(person.items, "feature")) {
    if (system.subject !== "none" && !system.choice)
      yield { item: _id, text: phrase("INCARNATE.problem.choice", { name }) };
  }
  if (ofKind(person.items, "order").length > 1) yield { text: phrase("INCARNATE.problem.orders") };
  for (const role of ROLES) {
    const taken = ofKind(person.items, "concordance").filter(({ system }) => system.role === role);
    if (taken.length > 1) yield { text: phrase(`INCARNATE.problem.${role}`) };
  }
}

export const problemsOf = (person: Person): Problem[] => [...allProblems(person)];
