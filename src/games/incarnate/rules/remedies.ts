// What can be done about a check once the die has fallen, and the uses that a game session restores.
import type { AddEffect, Change } from "../../../resolution/changes";
import { graded, type Remedy, type RolledCheck } from "../../../resolution/check";
import { percentileDie, type Rolling } from "../../../resolution/dice";
import { lasting, spendUses } from "../../../resolution/effects";
import type { Amendment } from "../../../resolution/outcome";
import { reaches } from "../../../resolution/percentile";
import { phrase, Refusal } from "../../../resolution/phrase";
import type { ActiveRule } from "../../../resolution/rule-entries";
import { rulesWith } from "./behaviours";
import { ICONS } from "./icons";
import { profileOf } from "./profile";
import type { EffectState, Person } from "./types";

const REROLLED = "INCARNATE.remedy.rerolled";

/** A Feature's entries share their uses. */
export const usesLeft = (person: Person, { source: { id }, uses }: ActiveRule): number =>
  uses ? uses - person.effects.filter(({ system }) => system.state.spent === id).length : Infinity;

/** A use is kept as an effect, so that it shows on the sheet and ends with the game session. */
export function spendUse(person: Person, entry: ActiveRule, now: number): Change[] {
  const state: EffectState = { spent: entry.source.id };
  const name = phrase("INCARNATE.remedy.used", { name: entry.source.name });
  // An offer with an interval gives its use back after that time.
  const restored = entry.kind === "offer" && entry.lasts;
  const ending =
    entry.behaviour === "cheat-death"
      ? lasting(0, now)
      : restored
        ? lasting(entry.lasts, now)
        : { ends: "session" as const };
  const used: AddEffect = { kind: "effect", name, img: ICONS.feature, system: { ...ending, state } };
  return entry.uses ? [used] : spendUses(person.effects.filter(({ _id }) => _id === entry.source.id));
}

function remedyRules(person: Person, { degree, amended = [] }: RolledCheck): ActiveRule[] {
  const { rules } = profileOf(person);
  const rerolled = amended.some((each) => typeof each !== "string" && each.key === REROLLED);
  const rerolls = [...rulesWith(rules, "reroll-any"), ...(reaches(degree) ? [] : rulesWith(rules, "reroll"))];
  return [...(rerolled ? [] : rerolls), ...(reaches(degree) ? rulesWith(rules, "jinx") : [])].filter(
    (entry) => usesLeft(person, entry) > 0,
  );
}

export const remediesFor = (person: Person, check: RolledCheck): Remedy[] =>
  remedyRules(person, check).map(({ id, source: { name }, behaviour }) => ({
    id,
    label: phrase(behaviour === "jinx" ? "INCARNATE.remedy.jinx" : "INCARNATE.remedy.reroll", { name }),
    forGM: behaviour === "jinx",
  }));

/** The same check and the same die, with other situations ticked or a remedy applied. */
export function* amend(person: Person, { check, ticks = {}, remedy }: Amendment, now: number): Rolling<RolledCheck> {
  const { amended: history = [], costs = [], die, degree } = check;
  if (!remedy) {
    const situations = check.situations.map((each) => ({
      ...each,
      ticked: Math.max(0, Math.min(ticks[each.id] ?? each.ticked, each.times)),
    }));
    const regraded = phrase("INCARNATE.remedy.regraded", { degree: phrase(`INCARNATE.degree.${degree}`) });
    const once = history.some((each) => typeof each !== "string" && each.key === "INCARNATE.remedy.regraded");
    return { ...graded({ ...check, situations }, die), amended: once ? history : [...history, regraded] };
  }
  const entry = remedyRules(person, check).find(({ id }) => id === remedy);
  if (!entry) throw new Refusal("INCARNATE.refusal.noUses");
  const { name } = entry.source;
  const paid = [...costs, ...spendUse(person, entry, now)];
  if (entry.behaviour === "jinx") {
    const modifiers = [...check.modifiers, { source: name, value: 0, bands: { forced: "fail" as const } }];
    return { ...graded({ ...check, modifiers }, die), costs: paid };
  }
  const again = yield* percentileDie();
  const kept = entry.behaviour === "reroll" ? Math.min(die, again) : again;
  return {
    ...graded(check, kept),
    costs: paid,
    amended: [...history, phrase(REROLLED, { name, first: die, second: again })],
  };
}
