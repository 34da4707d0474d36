import type { Character, Entry } from "../resolution/character";
import { wholeNumber } from "../resolution/numbers";
import { Refusal } from "../resolution/phrase";
import { slugify, specialisationOf } from "../resolution/slug";
import { catalogueReady, entriesNamed, loadEntry } from "./catalogue";
import { characterOf } from "./data/character-model";
import { fieldAt, rangeOf } from "./data/fields";
import { findGame, gameOf, games } from "./game";
import { createActor, draftActor, type ActorDocument } from "./writes";

export type Ratings = Record<string, number | string>;

/** The entry that a slug rates, as a character would gain it at that rating. */
async function ratedItem(character: Character, slug: string, rating: number | string): Promise<Entry> {
  const { ratedTypes, rulebook } = gameOf(character);
  const [listed] = entriesNamed(slug, ratedTypes);
  if (!listed) throw new Refusal("INCARNATE.refusal.unknownTrait", { actor: character.name, slug });
  const picks = {
    level: wholeNumber(rating, listed.name, { min: -1000, max: 1000 }),
    choice: specialisationOf(slug) || undefined,
  };
  return rulebook.acquire(character, await loadEntry(slug, [listed.type]), picks).item;
}

/** Makes an actor from slugs and ratings, in one write. Nothing is made if any of them is refused. */
export async function createCharacter(type: string, name: string, ratings: Ratings): Promise<ActorDocument> {
  if (!findGame(type)?.actors[type]) {
    throw new Refusal("INCARNATE.refusal.unknownType", {
      type,
      known: games.flatMap(({ actors }) => Object.keys(actors)),
    });
  }
  if (!game.user.can("ACTOR_CREATE")) throw new Refusal("INCARNATE.refusal.mayNotCreate");
  await catalogueReady();
  const draft = draftActor({ type, name });
  const paths = new Map(Object.entries(gameOf(draft).paths));
  const system = {};
  const items: Entry[] = [];
  for (const [written, rating] of Object.entries(ratings)) {
    const slug = slugify(written);
    const path = paths.get(slug) ?? "";
    const field = path && fieldAt(draft, path);
    if (field) foundry.utils.setProperty(system, path, wholeNumber(rating, slug, rangeOf(field)));
    else items.push(await ratedItem({ ...characterOf(draft), items }, slug, rating));
  }
  return createActor({ type, name, system, items: items.map((item) => ({ ...item, _id: foundry.utils.randomID() })) });
}
