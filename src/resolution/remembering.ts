import type { Character } from "./character";

const remembering =
  (keyOf: (character: Character) => object) =>
  <Who extends Character, Result>(derive: (character: Who) => Result) => {
    const known = new WeakMap<object, Result>();
    return (character: Who): Result => {
      const result = known.get(keyOf(character)) ?? derive(character);
      known.set(keyOf(character), result);
      return result;
    };
  };

/** Remembers what is worked out from a snapshot, which never changes. */
export const perSnapshot = remembering((character) => character);

/** For what neither effects nor counters bear on. Snapshots that differ only in those share their list of Items. */
export const perItems = remembering(({ items }) => items);
