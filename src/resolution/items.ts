import { slugOf, type Character, type Entry } from "./character";
import { phrase, Refusal, type Phrase } from "./phrase";
import { rememberedFilter } from "./remembering";

/** A game's Items by kind, from the data that each kind stores. */
export type ItemsOf<Game extends string, Data> = {
  [Kind in keyof Data & string]: Entry<`${Game}-${Kind}`, Data[Kind]>;
};

const ofType = rememberedFilter<Entry>();

/** The ways to find a game's Items of one kind. */
export function findersOf<Items extends Record<string, Entry>>(game: string) {
  type Any = Items[keyof Items];

  function ofKind<Kind extends keyof Items & string>(items: readonly Any[], kind: Kind): (Any & Items[Kind])[] {
    const type = `${game}-${kind}`;
    return ofType(items, type, (item) => item.type === type).slice() as (Any & Items[Kind])[];
  }

  /** The Item that an action names, which may have been deleted since. */
  function itemAt<Kind extends keyof Items & string>(
    { items, name }: { items: Any[]; name: string },
    kind: Kind,
    id: string,
  ) {
    const item = ofKind(items, kind).find(({ _id }) => _id === id);
    if (!item) throw new Refusal("INCARNATE.refusal.itemGone", { actor: name });
    return item;
  }

  return { ofKind, itemAt };
}

/** What a card or tooltip may call an Item. */
export const shownName = ({ name, system }: Entry): Phrase =>
  system.concealed ? phrase("INCARNATE.feature.unseen") : name;

export const heldCopy = <Item extends Entry>({ items }: { items: Item[] }, entry: Entry): Item | undefined =>
  items.find((item) => item.type === entry.type && slugOf(item) === slugOf(entry));

export function checkNew(who: Character, entry: Entry): void {
  if (heldCopy(who, entry)) throw new Refusal("INCARNATE.refusal.alreadyHas", { actor: who.name, name: entry.name });
}

export const wrongDrop = (who: { name: string }, { name }: { name: string }): Refusal =>
  new Refusal("INCARNATE.refusal.wrongDrop", { actor: who.name, name });

export const noTrait = ({ name }: Character, slug: string): Refusal =>
  new Refusal("INCARNATE.refusal.noTrait", { actor: name, slug });
