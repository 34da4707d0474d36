// The buttons that rule entries put on a sheet: checks that they offer, and states that they switch on.
import { editEffect, removeEffect, type AddEffect } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import { lasting } from "../../../resolution/effects";
import { after } from "../../../resolution/forecast";
import { joined, note, outcomeFor, type Choice, type Outcome, type Upshot } from "../../../resolution/outcome";
import { reaches, type Degree } from "../../../resolution/percentile";
import { Limit, phrase, Refusal, type Phrase } from "../../../resolution/phrase";
import { entriesOf, type ActiveRule, type Rules } from "../../../resolution/rule-entries";
import { checkMayChannel, durationOf, makeRoom, rollChannel, type ChannelChoices } from "./channel";
import { attempt } from "./checks";
import { effectAt, endEffects, openChannel } from "./currents";
import { ICONS } from "./icons";
import { statusEffect } from "./ordeals";
import { profileOf } from "./profile";
import { spendUse, usesLeft } from "./remedies";
import type { EffectState, IncarnateTable, Person } from "./types";

export interface UseAction extends ChannelChoices {
  kind: "use";
  /** The id of an offer or activation that is in force. */
  rule: string;
}

export const isButton = ({ kind }: ActiveRule): boolean => kind === "offer" || kind === "activation";

export const isOn = (person: Person, { id }: ActiveRule): boolean =>
  person.effects.some(({ system }) => system.state.origin === id);

export function useChoice({ id, situation, behaviour }: ActiveRule): Choice {
  const action: UseAction = { kind: "use", rule: id, blind: behaviour === "secret" || undefined };
  return { label: situation, action };
}

/** An offer that ends its effect and has an interval comes round with the clock, and has no button. */
export const recurs = ({ behaviour, lasts }: Pick<ActiveRule, "behaviour" | "lasts">): boolean =>
  behaviour === "ends" && lasts > 0;

/** An effect that holds these rules for so many seconds. Making the same thing again replaces it. */
export function effectWith(
  person: Person,
  made: { name: Phrase; img: string; rules: Rules; state: EffectState },
  seconds: number,
  now: number,
) {
  const { name, img, rules, state } = made;
  const every = (!seconds && Object.values(rules).find(recurs)?.lasts) || null;
  const effect: AddEffect = {
    kind: "effect",
    name,
    img,
    system: { ...lasting(seconds, now), ...(every && { every, dueAt: now + every }), rules, state },
  };
  const earlier = person.effects.filter(
    ({ system }) => system.state.origin === state.origin && system.state.bond === state.bond,
  );
  return { effect, replaced: earlier.map(({ _id }) => removeEffect(_id)) };
}

/** Each of an entry's checks in turn, until one fails. With none it simply succeeds. */
function* rollChecks(
  person: Person,
  entry: ActiveRule,
  action: UseAction,
  table: IncarnateTable,
): Rolling<Upshot & { degree: Degree }> {
  const modifiers = entry.value ? [{ source: entry.source.name, value: entry.value }] : [];
  let rolled = { ...joined(), degree: "basic" as Degree };
  for (const [index, slug] of entry.targets.entries()) {
    const choices = index ? {} : action;
    const roller = after(person, rolled.changes);
    const tried = yield* slug === "channel"
      ? rollChannel(roller, choices, table, { modifiers })
      : attempt(roller, slug, choices, table, { modifiers });
    rolled = { ...joined(rolled, tried), degree: tried.check.degree };
    if (!reaches(rolled.degree)) break;
  }
  return rolled;
}

function cheatDeath(person: Person, entry: ActiveRule, now: number): Upshot {
  const dead = person.effects.filter(({ statuses }) => statuses.includes("dead"));
  const cared =
    profileOf(person).hp.value || person.statuses.includes("stabilised") ? [] : [statusEffect("stabilised")];
  return {
    parts: [],
    changes: [...dead.map(({ _id }) => removeEffect(_id)), ...cared, ...spendUse(person, entry, now)],
  };
}

function switchOn(person: Person, entry: ActiveRule, degree: Degree, img: string, now: number): Upshot {
  const { id, key, source, lasts, behaviour } = entry;
  if (behaviour === "cheat-death") return cheatDeath(person, entry, now);
  const rules = Object.fromEntries(entriesOf(source, key));
  const channel = { life: "", from: "", slug: id, seconds: durationOf(person, degree), yoke: false, slot: true };
  if (behaviour === "channelling")
    return openChannel(person, { name: source.name, img, rules, channel, origin: id }, now);
  // Its use was all there is to record.
  if (entry.uses && !Object.keys(rules).length) return joined();
  const { effect, replaced } = effectWith(person, { name: source.name, img, rules, state: { origin: id } }, lasts, now);
  return { parts: [], changes: [...replaced, effect] };
}

/** Counts a success or failure towards ending the effect that offered the check. */
function towardsEnding(
  person: Person,
  { source, times }: ActiveRule,
  succeeded: boolean,
  now: number,
): Partial<Upshot> {
  const effect = effectAt(person, source.id);
  const streak = succeeded ? (effect.system.state.streak ?? 0) + 1 : 0;
  if (streak >= times) return endEffects(person, [effect], now);
  const parts = times > 1 ? [note(phrase("INCARNATE.use.streak", { streak, times }))] : [];
  const counted = [editEffect(effect._id, "state.streak", streak), editEffect(effect._id, "state.tried", now)];
  return { parts, changes: times > 1 ? counted : [] };
}

function checkMayUse(person: Person, entry: ActiveRule, table: IncarnateTable): void {
  if (usesLeft(person, entry) < 1) throw new Limit("INCARNATE.refusal.noUses");
  if (entry.targets.includes("channel")) checkMayChannel(person);
  const tried = person.effects.find(({ _id }) => _id === entry.source.id)?.system.state.tried;
  if (tried === table.now && table.turnOf(person.uuid)) throw new Limit("INCARNATE.refusal.onceARound");
}

export function* use(start: Person, action: UseAction, table: IncarnateTable): Rolling<Outcome> {
  const entry = profileOf(start).rules.find((each) => each.id === action.rule && isButton(each));
  if (!entry) throw new Refusal("INCARNATE.refusal.itemGone", { actor: start.name });
  const { source, behaviour, kind } = entry;
  if (!action.waived) checkMayUse(start, entry, table);
  const room = behaviour === "channelling" ? makeRoom(start, entry.id, action, table.now) : joined();
  const person = after(start, room.changes);

  const rolled = yield* rollChecks(person, entry, action, table);
  const succeeded = reaches(rolled.degree);
  const text = succeeded ? entry.success : entry.failure;
  const img = [...person.items, ...person.effects].find(({ _id }) => _id === source.id)?.img ?? ICONS.feature;
  const spent =
    entry.uses && behaviour !== "cheat-death"
      ? spendUse(person, entry, table.now).map((change) => ({ ...change, cost: true }))
      : [];
  const upshot = joined(
    room,
    rolled,
    {
      parts: text ? [note(text, entry.targets.length ? (succeeded ? "good" : "bad") : undefined)] : [],
      changes: spent,
    },
    kind === "activation" && succeeded ? switchOn(person, entry, rolled.degree, img, table.now) : {},
    behaviour === "ends" ? towardsEnding(person, entry, succeeded, table.now) : {},
  );
  return outcomeFor(person, { title: entry.situation, subtitle: source.name, img }, upshot);
}
