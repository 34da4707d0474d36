import { slugOf, type Entry } from "../resolution/character";
import { DIFFICULTIES } from "../resolution/difficulty";
import { SEVERITIES, type Severity } from "../resolution/health-track";
import { MODIFIER_RANGE, wholeNumber, type Range } from "../resolution/numbers";
import { mainRoll, type Action, type Choice } from "../resolution/outcome";
import { Refusal } from "../resolution/phrase";
import type { HarmAction, Picks, RollOptions } from "../resolution/rulebook";
import { slugify, specialisationOf } from "../resolution/slug";
import { undo } from "./actions/undo";
import { click } from "./actions/click";
import { gain } from "./actions/gain";
import { announce, perform } from "./actions/perform";
import { actorAt } from "./actors";
import { catalogueReady, loadEntry } from "./catalogue";
import { createCharacter, type Ratings } from "./creation";
import { cardOf, maySee } from "./data/card-model";
import { knownCharacter } from "./data/character-model";
import { gameOf, games } from "./game";
import { checkChoice } from "./table/checks";
import { requestOutcome, type RequestOptions } from "./table/requests";
import { importText, statBlockOf } from "./tools/stat-blocks";
import { reporting, say } from "./words";
import { table } from "./world";
import { stored, type ActorDocument, type ItemDocument, type Message } from "./writes";

/** Of a blind roll, a player gets the message alone. */
export interface RollResult {
  rating?: number;
  die?: number;
  degree?: string;
  pool?: number;
  successes?: number;
  message: Message;
}

export interface AddOptions extends Pick<Picks, "level" | "choice" | "concealed"> {
  type?: string;
  life?: ItemDocument | string;
  /** Lets a GM past a limit that would refuse it. */
  waive?: boolean;
}

const badArgument = (name: string) => new Refusal("INCARNATE.refusal.badArgument", { name });

export function givenActor(actor: unknown): ActorDocument {
  if (!(actor instanceof Actor)) throw new Refusal("INCARNATE.refusal.notAnActor");
  return actor;
}

export function givenText(text: unknown, name: string): string {
  if (typeof text !== "string" || !text.trim()) throw badArgument(name);
  return text.trim();
}

export function givenObject<Given extends object>(given: Given, name: string): Given {
  if (typeof given !== "object" || given === null || Array.isArray(given)) throw badArgument(name);
  return given;
}

/** One of an actor's Items, given as itself, by its id or by its name. */
export function givenItem(actor: ActorDocument, item: unknown, name: string): ItemDocument {
  const found = actor.items.find((each) => each === item || each.id === item || each.name === item);
  if (!found || (stored<Entry>(found).system.concealed && !game.user.isGM))
    throw new Refusal("INCARNATE.refusal.notTheirs", { name, actor: actor.name });
  return found;
}

export const givenSlug = (slug: unknown): string => slugify(givenText(slug, "slug"));

/** Where a word stands among those that are known, however it is typed. */
export function givenPlace(given: string, known: readonly string[]): number {
  const place = known.map(slugify).indexOf(givenSlug(given));
  if (place < 0) throw new Refusal("INCARNATE.refusal.notOneOf", { given, known: [...known] });
  return place;
}

const givenSlugs = (slugs: string | string[]): string[] => [slugs].flat().map(givenSlug);

/** A game checks the options that are its own. */
const givenRollOptions = <Options extends RollOptions>(options: Options): Options => ({
  ...givenObject(options, "options"),
  modifier: givenNumber(options.modifier, "modifier", MODIFIER_RANGE),
  against: givenNumber(options.against, "against", MODIFIER_RANGE),
  difficulty: givenNumber(options.difficulty, "difficulty", DIFFICULTIES),
});

/** The Item types of an actor's game that `type` names, in full or without the game's prefix. */
export function givenTypes(actor: ActorDocument, type: string | undefined): string[] {
  const { id, items } = gameOf(actor);
  const known = Object.keys(items);
  const named = type === undefined ? known : known.filter((each) => each === type || each === `${id}-${type}`);
  if (!named.length) throw new Refusal("INCARNATE.refusal.unknownType", { type: `${type}`, known });
  return named;
}

/** Does an action for a macro, and reports its check. */
export async function performed(actor: ActorDocument, action: Action): Promise<RollResult> {
  const message = await perform(actor, action);
  if (!message) throw new Refusal("INCARNATE.refusal.stoppedByHook");
  const outcome = maySee(message) ? cardOf(message)?.outcome : undefined;
  const roll = outcome && mainRoll(outcome);
  if (!roll) return { message };
  const figures =
    roll.kind === "pool" ? { pool: roll.size, successes: roll.successes } : { rating: roll.rating, die: roll.die };
  return { ...figures, degree: roll.degree, message };
}

export const givenNumber = (given: number | undefined, name: string, range: Range): number | undefined =>
  given === undefined ? undefined : wholeNumber(given, name, range);

/** The Item with this slug, among those of the actor's that this user may know of. */
export function heldItem<Item extends Entry>(actor: ActorDocument, slug: string, type?: string): Item {
  const [sought, types] = [givenSlug(slug), givenTypes(actor, type)];
  const item = knownCharacter(actor).items.find((each) => slugOf(each) === sought && types.includes(each.type));
  if (!item) throw new Refusal("INCARNATE.refusal.notTheirs", { name: sought, actor: actor.name });
  return item as Item;
}

const calls = {
  /** A new actor, from slugs and their ratings. */
  async create(type: string, name: string, values: Ratings = {}): Promise<ActorDocument> {
    return createCharacter(givenText(type, "type"), givenText(name, "name"), givenObject(values, "values"));
  },

  /** Adds the compendium entry with this slug, or raises the copy that the actor has. */
  async add(actor: ActorDocument, slug: string, options: AddOptions = {}): Promise<ItemDocument> {
    const { type, level, choice, life, concealed, waive } = givenObject(options, "options");
    const entry = await loadEntry(givenSlug(slug), givenTypes(givenActor(actor), type));
    const picks = {
      within: life === undefined ? undefined : (givenItem(actor, life, "life").id ?? ""),
      concealed: !!concealed && game.user.isGM,
      level: level === undefined ? undefined : wholeNumber(level, "level", { min: -1000, max: 1000 }),
      choice: choice === undefined ? specialisationOf(givenSlug(slug)) || undefined : givenText(choice, "choice"),
    };
    return gain(actor, entry, picks, waive && game.user.isGM ? "all" : "budgets");
  },

  /** A rating or a derived number, as it stands and as this user may know it. */
  value(actor: ActorDocument, slug: string): number {
    return gameOf(givenActor(actor)).rulebook.value(knownCharacter(actor), givenSlug(slug), table);
  },

  async roll(
    actor: ActorDocument,
    slugs: string | string[],
    options: RollOptions & Record<string, unknown> = {},
  ): Promise<RollResult> {
    await catalogueReady();
    return performed(actor, checkChoice(givenActor(actor), givenSlugs(slugs), givenRollOptions(options)).action);
  },

  /** Posts the card that asks these actors for a check. */
  async request(
    actors: ActorDocument[],
    slugs: string | string[],
    options: RequestOptions = {},
  ): Promise<{ message: Message }> {
    await catalogueReady();
    const asked = givenRollOptions(options);
    return { message: await announce(requestOutcome([actors].flat().map(givenActor), givenSlugs(slugs), asked)) };
  },

  /** Does damage, after armour. Negative points heal. */
  async damage(actor: ActorDocument, points: number, severity?: Severity): Promise<{ message: Message }> {
    const amount = wholeNumber(points, "points", { min: -1000, max: 1000 });
    if (severity !== undefined && !SEVERITIES.includes(severity)) throw badArgument("severity");
    const action: HarmAction = {
      kind: "harm",
      severity,
      harm: amount < 0 ? "healing" : "direct",
      formula: `${Math.abs(amount)}`,
    };
    return performed(givenActor(actor), action);
  },

  /** Makes the actors in a pasted stat block. */
  async importText(text: string): Promise<ActorDocument[]> {
    if (typeof text !== "string") throw badArgument("text");
    return importText(text);
  },

  /** An actor as a stat block, which `importText` reads back. */
  exportText(actor: ActorDocument): string {
    if (!givenActor(actor).testUserPermission(game.user, "OBSERVER"))
      throw new Refusal("INCARNATE.refusal.mayNotRead", { name: actor.name });
    return statBlockOf(actor);
  },

  /** Reverses what a card did. */
  async undo(message: Message): Promise<void> {
    if (!(message instanceof ChatMessage)) throw badArgument("message");
    return undo(message);
  },

  /** What a hotbar macro calls: the click that it was dragged from. */
  click(uuid: string, choice: Choice, event?: { shiftKey?: boolean }): Promise<void> {
    return reporting(() => click(actorAt(uuid), choice, { shiftKey: event?.shiftKey }));
  },
};

/** Each game adds its own calls to this, under its id. */
export interface GameCalls {}

type AllOf<Each> = (Each extends unknown ? (each: Each) => void : never) extends (all: infer All) => void ? All : never;

export type Api = typeof calls & AllOf<GameCalls[keyof GameCalls]> & { rules: object };
export type Calls = Record<string, (...given: never[]) => unknown>;

/** A game's own call takes an actor first, whose game answers it. */
const gameCall =
  (name: string): Calls[string] =>
  async (actor, ...rest) => {
    const call = gameOf(givenActor(actor)).calls[name];
    if (!call) throw new Refusal("INCARNATE.refusal.unknownAction", { actor: givenActor(actor).name });
    return call(actor, ...rest);
  };

function explained(error: unknown): never {
  throw error instanceof Refusal ? new Error(say(error.reason), { cause: error }) : error;
}

/** `game.incarnate`. A refusal reaches a macro as an Error in the user's language. */
export function makeApi(rules: object): Api {
  const own = games.flatMap((each) => Object.keys(each.calls)).map((name) => [name, gameCall(name)] as const);
  const wrapped = [...Object.entries<Calls[string]>(calls), ...own].map(([name, call]) => {
    const explaining = (...given: never[]) => {
      try {
        const result = call(...given);
        return result instanceof Promise ? result.catch(explained) : result;
      } catch (error) {
        return explained(error);
      }
    };
    return [name, explaining];
  });
  return { ...Object.fromEntries(wrapped), rules } as Api;
}
