import type { Character, Entry } from "./character";

interface Store<Key, Result> {
  get(key: Key): Result | undefined;
  set(key: Key, result: Result): unknown;
}

/** What a map holds under a key, worked out and kept the first time that it is asked for. */
export function remembered<Key, Result>(known: Store<Key, Result>, key: Key, derive: () => Result): Result {
  const result = known.get(key) ?? derive();
  known.set(key, result);
  return result;
}

function remembering<Given, Result>(derive: (given: Given) => Result, keyOf: (given: Given) => object) {
  const known = new WeakMap<object, Result>();
  return (given: Given): Result => remembered(known, keyOf(given), () => derive(given));
}

/** Remembers what is worked out from a snapshot, which never changes. */
export const perSnapshot = <Who extends Character, Result>(derive: (character: Who) => Result) =>
  remembering(derive, (character) => character);

/** For what neither effects nor counters bear on. Snapshots that differ only in those share their list of Items. */
export const perItems = <Who extends Character, Result>(derive: (character: Who) => Result) =>
  remembering(derive, ({ items }) => items);

export const perEntry = <Item extends Entry, Result>(derive: (entry: Item) => Result) =>
  remembering(derive, (entry) => entry);

/** Filters lists by a test that a key stands for. Exact odds ask the same of the same lists thousands of times. */
export function rememberedFilter<Member>() {
  const answersFor = remembering(
    (_list: readonly Member[]) => new Map<string, Member[]>(),
    (list) => list,
  );
  return (list: readonly Member[], key: string, test: (member: Member) => boolean): readonly Member[] =>
    remembered(answersFor(list), key, () => list.filter(test));
}
