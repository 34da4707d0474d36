import { editEffect, removeEffect, type Change } from "./changes";
import type { Character, Effect, Ending } from "./character";
import { joined, note, outcomeFor, type Outcome, type Upshot } from "./outcome";
import { phrase } from "./phrase";

/** A point in play at which effects can end: the clock reaching `now`, or the end of a scene or session. */
export interface Moment {
  now: number;
  endings: Ending[];
}

/** An effect that has ended or, if it recurs, fallen due `times` times. */
export interface Due<State = object> {
  effect: Effect<State>;
  ended: boolean;
  times: number;
  /** The world time at which it did. */
  at: number;
}

function dueAt(effect: Effect, { now, endings }: Moment): Due | undefined {
  const { ends, dueAt: at, every, eachScene } = effect.system;
  if (endings.includes(ends)) return { effect, ended: true, times: 1, at: now };
  if (at !== null && at <= now)
    return { effect, ended: !every, times: every ? Math.floor((now - at) / every) + 1 : 1, at };
  return eachScene && endings.includes("scene") ? { effect, ended: false, times: 1, at: now } : undefined;
}

/** Removes an effect that has ended, or sets the next time of one that recurs. */
export function settled({ effect: { _id, name, system }, ended, times, at }: Due): Partial<Upshot> {
  if (ended) return { parts: [note(phrase("INCARNATE.effect.ended", { name }))], changes: [removeEffect(_id)] };
  return system.every && at === system.dueAt ? { changes: [editEffect(_id, "dueAt", at + times * system.every)] } : {};
}

/** One card for everything that ends or falls due for a character at this moment, if anything does. */
export function fallingDue(
  character: Character,
  moment: Moment,
  follows: (dues: Due[]) => Upshot,
): Outcome | undefined {
  const dues = character.effects.flatMap((effect) => dueAt(effect, moment) ?? []);
  const upshot = dues.length ? joined(...dues.map(settled), follows(dues)) : joined();
  return upshot.parts.length + upshot.changes.length
    ? outcomeFor(character, { title: phrase("INCARNATE.effect.due") }, upshot)
    : undefined;
}

/** Uses up one use of each of these effects that ends by use. */
export const spendUses = (effects: readonly Effect[]): Change[] =>
  effects
    .filter(({ system }) => system.ends === "use")
    .map(({ _id, system: { uses } }) => (uses > 1 ? editEffect(_id, "uses", uses - 1) : removeEffect(_id)));

/** How an effect ends that lasts so many seconds from now, or with 0 until it is ended. */
export const lasting = (seconds: number, now: number): Pick<Effect["system"], "ends" | "dueAt"> =>
  seconds ? { ends: "time", dueAt: now + seconds } : { ends: "never", dueAt: null };
