import { changesTo, removeEffect, type Change } from "./changes";
import type { Character, Effect, Ending } from "./character";
import { note, type Action, type Choice, type Outcome, type Part } from "./outcome";
import { phrase } from "./phrase";

/** A point in play at which effects can end: the clock reaching `now`, or the end of a scene or session. */
export interface Moment {
  now: number;
  endings: Ending[];
}

/** An effect's offer, with the number of times that it fell due. */
export type DueAction = Action & { times: number };

function timesDue({ system: { ends, dueAt, every } }: Effect, { now, endings }: Moment): number {
  if (dueAt === null) return Number(endings.includes(ends));
  if (dueAt > now) return Number(ends !== "time" && endings.includes(ends));
  return every ? Math.floor((now - dueAt) / every) + 1 : 1;
}

/** One card for everything that ends or falls due for a character at this moment, if anything does. */
export function fallingDue(
  character: Character,
  moment: Moment,
  offered: (action: DueAction) => Choice | undefined,
): Outcome | undefined {
  const parts: Part[] = [];
  const changes: Change[] = [];
  for (const effect of character.effects) {
    const times = timesDue(effect, moment);
    if (!times) continue;
    const { dueAt, every, offer } = effect.system;
    if (every && dueAt !== null && dueAt <= moment.now) {
      changes.push({
        kind: "edit",
        collection: "ActiveEffect",
        id: effect._id,
        path: "dueAt",
        to: dueAt + times * every,
      });
    } else {
      changes.push(removeEffect(effect._id));
      parts.push(note(phrase("INCARNATE.effect.ended", { name: effect.name })));
    }
    const choice = offer && offered({ ...offer, times });
    if (choice) parts.push({ kind: "offer", actor: character.uuid, choices: [choice] });
  }
  if (!changes.length) return undefined;
  return { title: phrase("INCARNATE.effect.due"), img: character.img, parts, changes: changesTo(character, changes) };
}

/** Uses up one use of each of these effects that ends by use. */
export const spendUses = (effects: readonly Effect[]): Change[] =>
  effects
    .filter(({ system }) => system.ends === "use")
    .map(({ _id: id, system: { uses } }) =>
      uses > 1 ? { kind: "edit", collection: "ActiveEffect", id, path: "uses", to: uses - 1 } : removeEffect(id),
    );
