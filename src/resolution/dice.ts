import type { Check } from "./check";

export interface DiceRequest {
  count: number;
  faces: number;
  /** Rolled without prompting, and never attached to a message. */
  secret?: boolean;
  /** The check or pool that these dice decide, so that its odds can be shown before they fall. */
  check?: Check;
  /** Changes what a die shows, for a roll whose result the GM has fixed in secret. */
  loaded?: (face: number) => number;
}

/** Rules at work: they ask for dice as they need them, and whoever drives them answers with the faces. */
export type Rolling<Result> = Generator<DiceRequest, Result, number[]>;

export function* percentileDie(request: Partial<DiceRequest> = {}): Rolling<number> {
  const [face] = yield { ...request, count: 1, faces: 100 };
  if (face === undefined) throw new RangeError("A percentile die was asked for and none was given.");
  return face;
}

/** The check that some rules would roll first, found without rolling anything. */
export function firstCheck(rolling: Rolling<unknown>): Check | undefined {
  const step = rolling.next();
  return step.done ? undefined : step.value.check;
}
