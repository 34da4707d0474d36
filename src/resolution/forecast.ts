import type { Change } from "./changes";
import { PLAIN_EFFECT, type Character, type Entry } from "./character";
import { branchesOf } from "./check";
import type { Rolling } from "./dice";
import { emptyReceipt, fileReceipt } from "./receipts";

/** Every way that some rules can come out, degree by degree, with its chance. Dice that decide no check show 1. */
export function everyOutcome<Result>(
  start: () => Rolling<Result>,
  dice: number[][] = [],
): { result: Result; chance: number }[] {
  const rolling = start();
  const step = dice.reduce((_last, faces) => rolling.next(faces), rolling.next());
  if (step.done) return [{ result: step.value, chance: 1 }];
  const { check, count } = step.value;
  return (check ? branchesOf(check) : [{ die: 1, chance: 1 }]).flatMap(({ die, chance }) =>
    everyOutcome(start, [...dice, Array<number>(count).fill(die)]).map((each) => ({
      ...each,
      chance: chance * each.chance,
    })),
  );
}

function withValue<Holder extends object>(holder: Holder, [key = "", ...rest]: string[], value: unknown): Holder {
  const inner: unknown = Reflect.get(holder, key);
  return { ...holder, [key]: rest.length ? withValue(inner ?? {}, rest, value) : value };
}

function changed(character: Character, change: Change): Character {
  const { system, items, effects } = character;
  const _id = `new${items.length}-${effects.length}-${Object.keys(system.receipts).length}`;
  const name = "name" in change && typeof change.name === "string" ? change.name : "";
  switch (change.kind) {
    case "count": {
      const { merge } = fileReceipt(system, _id, { ...emptyReceipt(0), counts: [change] });
      const books = {
        opening: { ...system.opening, ...merge.opening },
        receipts: { ...system.receipts, ...merge.receipts },
      };
      return { ...character, system: { ...system, ...merge, ...books } };
    }
    case "effect": {
      const { img, statuses = [] } = change;
      const effect = { _id, name, img, statuses, system: { ...PLAIN_EFFECT, ...change.system } };
      return { ...character, effects: [...effects, effect], statuses: [...character.statuses, ...statuses] };
    }
    case "item": {
      const data = { slug: "", description: "", rules: {}, concealed: false, ...change.system };
      const item: Entry = { _id: change.id ?? _id, name, img: "", type: change.type, system: data };
      return change.slug ? character : { ...character, items: [...items, item] };
    }
    case "remove": {
      const kept = (each: { _id: string }) => each._id !== change.id;
      return change.collection === "Item"
        ? { ...character, items: items.filter(kept) }
        : { ...character, effects: effects.filter(kept) };
    }
    default: {
      const edit = <Holder extends object>(holder: Holder) =>
        withValue(holder, ["system", ...change.path.split(".")], change.to);
      const editNamed = <Holder extends { _id: string }>(each: Holder) => (each._id === change.id ? edit(each) : each);
      if (change.collection === "ActiveEffect") return { ...character, effects: effects.map(editNamed) };
      return { ...(change.collection ? character : edit(character)), items: items.map(editNamed) };
    }
  }
}

/** A character as they will be after some changes, except for entries still to be fetched from a compendium. */
export const after = <Who extends Character>(character: Who, changes: readonly Change[]): Who =>
  changes.reduce(changed, character) as Who;
