import type { AddItem } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import { clamp, sum } from "../../../resolution/numbers";
import { joined, note, outcomeFor, type Action, type Outcome, type Upshot } from "../../../resolution/outcome";
import { reaches } from "../../../resolution/percentile";
import { phrase, type Phrase } from "../../../resolution/phrase";
import type { ActiveRule } from "../../../resolution/rule-entries";
import { ruleWith } from "./behaviours";
import { attempt, moveBalance } from "./checks";
import { ICONS } from "./icons";
import { balanceOf, checkIncarnate, ownNumber, ownRules, selfOf } from "./profile";
import { spendUse } from "./remedies";
import { RATING_RANGE, type IncarnateTable, type Person, type Shift } from "./types";

export interface ShiftAction extends Action {
  kind: "shift";
  /** Positive for an act of Destiny, negative for one of Frailty. */
  points: number;
  reason: string;
}

type Mark = "sigil" | "stigma";

function marked(kind: Mark, reason: Phrase): Upshot {
  const word = phrase(`INCARNATE.mark.${kind}`);
  const name = reason ? phrase("INCARNATE.labelled", { name: word, value: reason }) : word;
  const mark: AddItem = { kind: "item", type: "incarnate-mark", name, img: ICONS[kind], system: { kind } };
  return {
    parts: [note(phrase(`INCARNATE.balance.gained.${kind}`), kind === "sigil" ? "good" : "bad")],
    changes: [mark],
  };
}

const averted = (kind: Mark, { source: { name } }: ActiveRule): Partial<Upshot> => ({
  parts: [note(phrase("INCARNATE.balance.averted", { name, mark: phrase(`INCARNATE.mark.${kind}`) }))],
});

/** What rules a mark out altogether, so that Balance stays where it is. */
export const barOn = (person: Person, kind: Mark): ActiveRule | undefined =>
  ruleWith(ownRules(person), "locked-balance") ?? ruleWith(ownRules(person), `no-${kind}`);

/** Gives a Sigil or Stigma, unless something turns it aside. A mark that is turned into its opposite is not rolled for again. */
export function* gainMark(
  person: Person,
  kind: Mark,
  reason: Phrase,
  table: IncarnateTable,
  inDiscord = false,
): Rolling<Upshot> {
  const turning = kind === "sigil" ? "fermata" : "reprieve";
  const bar = barOn(person, kind);
  if (bar) return joined(averted(kind, bar));
  const once = ruleWith(ownRules(person), `${turning}-once`);
  if (once) return joined(averted(kind, once), { changes: spendUse(person, once, table.now) });
  const feature = kind === "sigil" || inDiscord ? ruleWith(ownRules(person), turning) : undefined;
  if (!feature) return marked(kind, reason);

  const tried = yield* attempt(selfOf(person), "will", {}, table, {
    modifiers: [{ source: feature.source.name, value: feature.value }],
  });
  const { degree } = tried.check;
  const opposite = kind === "sigil" ? "stigma" : "sigil";
  if (degree === (kind === "sigil" ? "botch" : "feat") && !barOn(person, opposite))
    return joined(tried, marked(opposite, reason));
  return joined(tried, reaches(degree) === (kind === "sigil") ? marked(kind, reason) : averted(kind, feature));
}

export function* shiftBalance(
  person: Person,
  { points, reason }: ShiftAction,
  table: IncarnateTable,
): Rolling<Outcome> {
  checkIncarnate(person);
  const { balance, fulcrum, locked } = balanceOf(person);
  const moved = points > 0 ? Math.floor((points * ownNumber(person, "destiny-gain", 100)) / 100) : points;
  const reached = locked ? balance : clamp(balance + moved, RATING_RANGE);
  const kind = locked
    ? undefined
    : moved > 0 && reached === 100
      ? "sigil"
      : moved < 0 && reached === 0
        ? "stigma"
        : undefined;
  const ends = kind && !barOn(person, kind) ? fulcrum : reached;

  // Frailty still earns experience while Balance is locked.
  const logged: Shift = {
    at: Math.max(table.stamp(), person.system.sessionStart + 1),
    points: locked ? moved : reached - balance,
    reason,
  };
  const moving: Upshot = {
    parts: [
      note(phrase(locked ? "INCARNATE.balance.locked" : "INCARNATE.balance.moved", { from: balance, to: reached })),
    ],
    changes: [...moveBalance(person, ends), { kind: "edit", path: `shifts.${table.newId()}`, to: logged }],
  };
  const marking = kind ? yield* gainMark(person, kind, reason, table, true) : {};
  const reset = ends === reached ? {} : { parts: [note(phrase("INCARNATE.balance.reset", { fulcrum }))] };
  const title = phrase(points < 0 ? "INCARNATE.balance.frailty" : "INCARNATE.balance.destiny");
  return outcomeFor(person, { title, subtitle: reason, img: ICONS.concordance }, joined(moving, marking, reset));
}

/** Latest first. */
export const shiftsOf = ({ system }: Person): Shift[] =>
  Object.values(system.shifts ?? {}).toSorted((a, b) => b.at - a.at);

/** The Balance lost to acts of Frailty in this game session. Testing it does not count. */
export const frailtyLost = (person: Person): number =>
  sum(shiftsOf(person).map(({ at, points }) => (at > person.system.sessionStart ? Math.max(0, -points) : 0)));
