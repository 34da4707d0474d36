import type { AddEffect, Change, EffectDraft } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import { after } from "../../../resolution/forecast";
import { lineOf, note, outcomeFor, type Choice, type Outcome, type Part } from "../../../resolution/outcome";
import { reaches } from "../../../resolution/percentile";
import { phrase, Refusal } from "../../../resolution/phrase";
import type { Condition } from "../../../resolution/rulebook";
import { SECONDS } from "../../../resolution/time";
import { rulesWith, ruleWith } from "./behaviours";
import { attempt, type CheckChoices } from "./checks";
import { ICONS } from "./icons";
import type { Injury } from "./injury";
import { profileOf } from "./profile";
import type { EffectState, IncarnateTable, Person } from "./types";

/** The Will check to stay conscious, or the Endurance check to stay alive. */
export interface OrdealAction extends CheckChoices {
  kind: "ordeal";
  times?: number;
}

/** The most that one card rolls; it offers the rest. */
const MOST_AT_ONCE = 100;

export const STATUSES = ["unconscious", "stabilised", "dead"] as const;

export const statusEffect = (status: (typeof STATUSES)[number]): AddEffect => ({
  kind: "effect",
  name: phrase(`INCARNATE.status.${status}`),
  img: ICONS[status],
  statuses: [status],
  system: { ends: "never" },
});

/** What lets a dying character check only once a day, each day harder. */
const reprieveOf = (person: Person) =>
  profileOf(person).injury?.status === "dying" ? ruleWith(profileOf(person).rules, "deaths-door") : undefined;

/** The check that a character's wounds call for, unless they are past it or under care. */
export function ordealOf(person: Person): Injury["ordeal"] {
  const ordeal = profileOf(person).injury?.ordeal;
  const relieving = ["dead", ordeal?.slug === "will" ? "unconscious" : "stabilised"];
  if (!ordeal || person.statuses.some((status) => relieving.includes(status))) return undefined;
  return reprieveOf(person) ? { ...ordeal, every: SECONDS.day } : ordeal;
}

/** The one effect that shows a character's wounds on their token, and keeps the time for their ordeal. */
export function conditionOf(person: Person, now: number): Condition {
  const { injury } = profileOf(person);
  const dying = injury?.status === "dying";
  const senseless = dying || person.statuses.some((status) => status === "unconscious" || status === "dead");
  const outgrown = [
    ...person.effects.filter(({ statuses }) => !dying && statuses.includes("stabilised")).map(({ _id }) => _id),
    ...(senseless ? rulesWith(profileOf(person).rules, "waking").map(({ source }) => source.id) : []),
  ];
  if (!injury) return { outgrown };
  const every = ordealOf(person)?.every ?? null;
  const effect: EffectDraft<EffectState> = {
    name: phrase(`INCARNATE.status.${injury.status}`),
    img: ICONS[injury.status],
    statuses: dying ? [injury.status, "unconscious"] : [injury.status],
    system: { ends: "never", every, dueAt: every && now + every, state: { ordeal: now } },
  };
  return { effect, outgrown };
}

export function ordealChoice(person: Person, times: number): Choice | undefined {
  const slug = ordealOf(person)?.slug;
  if (!slug) return undefined;
  const label = phrase(`INCARNATE.ordeal.${slug}`);
  const action: OrdealAction = { kind: "ordeal", times };
  return { label: times > 1 ? phrase("INCARNATE.ordeal.times", { label, times }) : label, action };
}

/** Rolls each check that fell due, until one fails. */
export function* endure(person: Person, action: OrdealAction, table: IncarnateTable): Rolling<Outcome> {
  const slug = ordealOf(person)?.slug;
  if (!slug) throw new Refusal("INCARNATE.refusal.noOrdeal", { actor: person.name });
  const { times = 1, modifier, ticks } = action;
  const reprieve = reprieveOf(person);
  const since = person.effects.map(({ system }) => system.state.ordeal).find((time) => time !== undefined) ?? table.now;
  const firstDay = Math.max(1, Math.floor((table.now - since) / SECONDS.day) - times + 1);
  const costs: Change[] = [];
  const check = (choices: CheckChoices, made: number) => {
    const modifiers = reprieve ? [{ source: reprieve.source.name, value: reprieve.value * (firstDay + made) }] : [];
    return attempt(after(person, costs), slug, choices, table, { tags: ["ordeal"], modifiers });
  };

  const earlier: Part[] = [];
  let last = yield* check(action, 0);
  while (reaches(last.check.degree) && earlier.length + 1 < Math.min(times, MOST_AT_ONCE)) {
    earlier.push(lineOf(last.check));
    costs.push(...last.changes);
    last = yield* check({ modifier, ticks }, earlier.length);
  }

  const held = reaches(last.check.degree);
  const text = phrase(`INCARNATE.ordeal.${held ? "held" : "lost"}.${slug}`, { actor: person.name });
  const parts = [...earlier, ...last.parts, note(text, held ? "good" : "bad")];
  const rest = held && times > MOST_AT_ONCE && ordealChoice(person, times - MOST_AT_ONCE);
  if (rest) parts.push({ kind: "offer", actor: person.uuid, choices: [rest] });
  const changes = [
    ...costs,
    ...last.changes,
    ...(held ? [] : [statusEffect(slug === "will" ? "unconscious" : "dead")]),
  ];
  return outcomeFor(person, { title: phrase(`INCARNATE.ordeal.${slug}`) }, { parts, changes });
}
