// Whole entries, for the tools that search and price them.
import { slugOf, type Character, type Entry } from "../../resolution/character";
import { Refusal } from "../../resolution/phrase";
import { perSnapshot, remembered } from "../../resolution/remembering";
import type { Picks } from "../../resolution/rulebook";
import { keyOf } from "../../resolution/stat-blocks/words";
import { onWorldItems, ownPacks, worldEntries, type Listed } from "../catalogue";
import { gameOf, type Game } from "../game";
import { Form } from "../ui/form";
import { say } from "../words";
import { table } from "../world";
import { stored } from "../writes";

/** The rows that a shelf shows at first, and adds each time that more are wanted. */
export const PAGE = 30;

export interface Shelved {
  entry: Listed;
  slug: string;
  game: Game;
  /** Its name and category, as they are searched. */
  key: string;
  category: string;
  cost?: number;
}

function shelved(entry: Listed): Shelved {
  const own = gameOf(entry);
  const { category = "", cost } = own.tools.listing(entry);
  return {
    entry,
    slug: slugOf(entry),
    game: own,
    key: `${keyOf(entry.name)} ${keyOf(say(category))}`,
    category: say(category),
    cost,
  };
}

let shipped: Promise<Shelved[]> | undefined;
let sorted: Promise<Shelved[]> | undefined;

async function readPacks(): Promise<Shelved[]> {
  const items = (await Promise.all(ownPacks().map((pack) => pack.getDocuments()))).flat();
  return items.map((item) => shelved({ ...stored<Entry>(item), uuid: item.uuid }));
}

/** Our compendia's entries and the world's Items, by name. */
export function library(): Promise<Shelved[]> {
  const { compare } = new Intl.Collator(game.i18n.lang);
  return (sorted ??= (shipped ??= readPacks()).then((entries) =>
    [...entries, ...worldEntries().map(shelved)].toSorted((a, b) => compare(a.entry.name, b.entry.name)),
  ));
}

export const keepLibraryCurrent = (): void => onWorldItems(() => (sorted = undefined));

/** Those that hold every word of a query. Names that start with it come first. */
export function matching(entries: Shelved[], query: string): Shelved[] {
  const [words, start] = [query.split(/\s+/).map(keyOf), keyOf(query)];
  const found = entries.filter(({ key }) => words.every((word) => key.includes(word)));
  return [...found.filter(({ key }) => key.startsWith(start)), ...found.filter(({ key }) => !key.startsWith(start))];
}

/** The answers that an entry's dialog starts with, and whether they will do as they are. */
export function usualPicks(character: Character, entry: Entry, given: Picks = {}): { picks: Picks; complete: boolean } {
  const form = new Form();
  const picks = gameOf(character).picksForm?.(form, character, entry, given, table) ?? given;
  return { picks, complete: form.valid };
}

const brokenRules = perSnapshot((character: Character) =>
  gameOf(character)
    .tools.problems(character)
    .filter(({ unchosen }) => !unchosen),
);
const verdicts = perSnapshot(() => new WeakMap<Entry, boolean>());

function breaksNothing(character: Character, entry: Entry): boolean {
  try {
    const { picks } = usualPicks(character, entry);
    const { item, bar, limit } = gameOf(character).rulebook.acquire(character, { ...entry, _id: "new" }, picks, table);
    const changed = { ...character, items: [...character.items.filter(({ _id }) => _id !== item._id), item] };
    return !bar && !limit && brokenRules(changed).length <= brokenRules(character).length;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Whether a character can take an entry as it usually comes, and break no rule or budget by it. */
export const canTake = (character: Character, { entry, game: its }: Shelved): boolean =>
  remembered(verdicts(character), entry, () => its === gameOf(character) && breaksNothing(character, entry));

export const shelvedView = ({ entry: { uuid, name, img, type }, category, cost }: Shelved) => ({
  uuid,
  name,
  img,
  type,
  category,
  cost,
});

/** Lets a shelf's rows be dragged onto a sheet, and asks for more of them before the reader reaches the last. */
export function listenToShelf(root: HTMLElement): void {
  const scrolled = ({ target }: Event) => {
    const list = target as HTMLElement;
    if (list.scrollTop > 0 && list.scrollHeight - list.scrollTop < 1.5 * list.clientHeight)
      list.querySelector<HTMLElement>("[data-action=more]")?.click();
  };
  root.addEventListener("scroll", scrolled, { capture: true });
  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const { entry: uuid } = (target as HTMLElement).dataset ?? {};
    if (uuid) dataTransfer?.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
  });
}

export async function entryAt(uuid = ""): Promise<Item.Implementation> {
  const item = await fromUuid<Item.Implementation>(uuid);
  if (!item) throw new Refusal("INCARNATE.refusal.dropGone");
  return item;
}

export const openEntry = async (uuid?: string): Promise<unknown> => (await entryAt(uuid)).sheet?.render(true);
