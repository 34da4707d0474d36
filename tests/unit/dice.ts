import { expect } from "vitest";

/** Drives rules with these faces, in order. All of them must be used, and no more. */
export function scripted(rolling, ...faces) {
  let step = rolling.next();
  while (!step.done) {
    const { count, faces: sides, loaded = (face) => face } = step.value;
    const dice = faces.splice(0, count);
    expect(dice, "the rules asked for more dice than the script has").toHaveLength(count);
    expect(Math.max(...dice)).toBeLessThanOrEqual(sides);
    step = rolling.next(dice.map(loaded));
  }
  expect(faces, "the rules left dice unused").toEqual([]);
  return step.value;
}

/** The last part of the translation key that something was refused with. */
export function refusalOf(attempt) {
  try {
    attempt();
  } catch (error) {
    if (!error.reason) throw error;
    return error.reason.key.split(".").at(-1);
  }
  return "not refused";
}
