import type { DiceRequest, Rolling } from "../../resolution/dice";
import type { RollMode } from "../../resolution/outcome";

export type Rolls = Roll.Evaluated<Roll>[];

const facesOf = (roll: Roll): number[] => roll.dice.flatMap(({ results }) => results.map(({ result }) => result));

/** The same roll of one die, showing another face. */
function showing(roll: Roll, result: number): Rolls[number] {
  const data = JSON.parse(JSON.stringify(roll)) as { terms: object[] };
  const terms = data.terms.map((term) => ({ ...term, results: [{ result, active: true }] }));
  return Roll.fromData({ ...data, terms, total: result } as never) as Rolls[number];
}

async function rollDice({ count, faces, secret, loaded }: DiceRequest, mode: RollMode): Promise<Rolls[number]> {
  // Typing in a result would tell it to someone who may not know it.
  const roll = await new Roll(`${count}d${faces}`).evaluate({ allowInteractive: !secret && mode !== "blind" });
  return loaded ? showing(roll, loaded(roll.total)) : roll;
}

/**
 * Answers the rules with real Rolls, so that roll modes, manual dice and 3D dice all work. The dice of `earlier` rolls
 * are used first, so that grading a check again cannot buy better damage. A check keeps its own percentile dice.
 */
export async function drive<Result>(rolling: Rolling<Result>, mode: RollMode, earlier: readonly Roll[] = []) {
  const rolls: Rolls = [];
  const recorded = new Map<number | undefined, number[]>();
  for (const roll of earlier) {
    const faces = roll.dice[0]?.faces;
    if (faces !== 100) recorded.set(faces, [...(recorded.get(faces) ?? []), ...facesOf(roll)]);
  }
  let step = rolling.next();
  while (!step.done) {
    const { count, faces, secret } = step.value;
    const kept = recorded.get(faces)?.splice(0, count) ?? [];
    const roll = kept.length < count ? await rollDice({ ...step.value, count: count - kept.length }, mode) : undefined;
    if (roll && !secret) rolls.push(roll);
    step = rolling.next(roll ? [...kept, ...facesOf(roll)] : kept);
  }
  return { result: step.value, rolls };
}
