import type { Change } from "../../../resolution/changes";
import { totalOf, type Modifier } from "../../../resolution/check";
import { enter } from "../../../resolution/ledger";
import { outcomeFor, type Outcome, type Upshot } from "../../../resolution/outcome";
import { reaches } from "../../../resolution/percentile";
import { phrase } from "../../../resolution/phrase";
import type { AwardAction } from "../../../resolution/rulebook";
import { frailtyLost } from "./balance";
import { ruleWith } from "./behaviours";
import { practiceOf, stampFor } from "./experience";
import { ICONS } from "./icons";
import { livesOf, presentOf } from "./personas";
import type { IncarnateTable, Person } from "./types";

export const AWARDS = { base: 10, channel: 3, achievement: 5 };

/** What a game session has earned a character, as far as the logs can tell. */
export function proposedAward(person: Person, table: IncarnateTable) {
  const channelled = table
    .deeds(person.uuid)
    .some(
      ({ at, action, checks: [check] }) =>
        at > person.system.sessionStart && action.kind === "channel" && check && reaches(check.degree),
    );
  return { base: AWARDS.base, frailty: 3 * Math.floor(frailtyLost(person) / 5), channelled };
}

/** A row for each reason. A Studious life matches the total, point for point. */
function awarded(person: Person, terms: Modifier[], at: number, table: IncarnateTable): Upshot {
  const total = totalOf(terms);
  const studious = livesOf(person).flatMap(({ _id }) => {
    const entry = total ? ruleWith(presentOf(person).rules, "studious", _id) : undefined;
    return entry ? [{ reason: entry.source.name, points: total, account: _id, earmarked: true }] : [];
  });
  const rows = [...terms.map(({ source, value }) => ({ reason: source, points: value, account: "" })), ...studious];
  return {
    parts: terms.length ? [{ kind: "sum", label: person.name, terms, total }] : [],
    changes: rows.map((row, index) => enter(table.newId(), { ...row, at: at + index })),
  };
}

export function award(person: Person, { points, reason }: AwardAction, table: IncarnateTable): Outcome {
  const upshot = awarded(person, [{ source: reason, value: points }], stampFor(person, table), table);
  return outcomeFor(person, { title: phrase("INCARNATE.ledger.award"), img: ICONS.experience }, upshot);
}

/** Gives a session's awards, keeps its marks in case the chat log is cleared, and starts the caps afresh. */
export function closeSession(person: Person, terms: Modifier[], table: IncarnateTable): Upshot {
  const at = stampFor(person, table);
  const { parts, changes } = awarded(
    person,
    terms.filter(({ value }) => value),
    at,
    table,
  );
  const fresh = Object.entries(practiceOf(person, table)).filter(
    ([key, when]) => when !== person.system.practised[key],
  );
  const marks = fresh.map(([key, to]): Change => ({ kind: "edit", path: `practised.${key}`, to }));
  return { parts, changes: [...changes, ...marks, { kind: "edit", path: "sessionStart", to: at }] };
}
