import {
  apparent,
  PLAIN_EFFECT,
  type Character,
  type CharacterData,
  type Effect,
  type Entry,
} from "../../resolution/character";
import type { LedgerRow } from "../../resolution/ledger";
import { clamp } from "../../resolution/numbers";
import { Refusal } from "../../resolution/phrase";
import { emptyReceipt, type Books, type Receipt } from "../../resolution/receipts";
import { findGame, gameOf } from "../game";
import { stored, type ActorDocument } from "../writes";
import { receiptUpdate, withOwnBooks } from "./books";
import { isTimed } from "./effect-model";
import { group, html, json, keyed, Model, whole, type Schema } from "./fields";

const { getProperty, setProperty } = foundry.utils;

export const characterFields = (): Schema<CharacterData & { tokenBooks: Partial<Books> }> => ({
  description: html(),
  biography: html(),
  gmNotes: html(),
  ledger: keyed(json<LedgerRow>()),
  opening: keyed(whole(0)),
  receipts: keyed(json<Receipt>()),
  settled: group({ order: whole(0, {}), posted: whole(0, {}) }),
  tokenBooks: json<Partial<Books>>(),
});

/** What every Actor subtype shares: a snapshot for the rules, and counters that are kept by receipts. */
export class CharacterModel<Snapshot extends Character = Character> extends Model<ActorDocument> {
  declare character: Snapshot;
  /** The rules cannot read it. */
  declare damaged: boolean;

  /** The counters that tokens' bars and macros read under `system`. */
  protected derived?(character: Snapshot): object;

  override prepareDerivedData(): void {
    const actor = this.parent;
    const own = findGame(actor.type);
    const effects = actor.appliedEffects;
    const character: Character = {
      ...stored<Pick<Character, "img" | "type">>(actor),
      system: withOwnBooks(actor.uuid, stored<Character>(actor).system),
      uuid: actor.uuid,
      // The table knows an unlinked token by its own name.
      name: actor.token?.name ?? actor.name,
      items: actor.items.filter((item) => findGame(item.type) === own).map((item) => stored<Entry>(item)),
      effects: effects.map((effect) =>
        isTimed(effect) ? stored<Effect>(effect) : { ...stored<Effect>(effect), system: PLAIN_EFFECT },
      ),
      statuses: effects.flatMap(({ statuses }) => [...statuses]),
    };
    this.character = character as Snapshot;
    this.damaged = false;
    try {
      Object.assign(this, structuredClone(this.derived?.(this.character)));
    } catch (error) {
      // Its sheet says that it is damaged, and the rest of the world goes on.
      this.damaged = true;
      console.warn(error);
    }
  }

  /** Whoever writes to a counter, be it a sheet, a token's bar or a macro, files a receipt for the difference. */
  protected override async _preUpdate(changes: object, options: object, user: User.Implementation) {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    if (this.damaged) return undefined;
    for (const [path, value] of Object.entries(countersUpdate(this.character, changes)))
      setProperty(changes, path, value);
    return undefined;
  }
}

/** Turns each counter set in some data into a receipt, and blanks the number itself. */
export function countersUpdate(character: Character, data: object): Record<string, unknown> {
  const written = Object.entries(gameOf(character).rulebook.gauges(character)).flatMap(([path, gauge]) => {
    const value = getProperty(data, `system.${path}`);
    return typeof value === "number" ? [{ path, count: gauge.countTo(clamp(Math.round(value), gauge.range)) }] : [];
  });
  // Two gauges can show one counter, which must move only once.
  const counts = [...new Map(written.flatMap(({ count }) => (count.by ? [[count.counter, count]] : []))).values()];
  return {
    ...Object.fromEntries(written.map(({ path }) => [`system.${path}`, null])),
    ...(counts.length > 0 && receiptUpdate(character, foundry.utils.randomID(), { ...emptyReceipt(0), counts })),
  };
}

export function findCharacter(actor: ActorDocument | null | undefined): Character | undefined {
  const system: unknown = actor?.system;
  return system instanceof CharacterModel ? (system as CharacterModel).character : undefined;
}

export const isDamaged = ({ system }: { system: unknown }): boolean =>
  system instanceof CharacterModel && system.damaged;

/** An actor as the rules see it. */
export function characterOf(actor: ActorDocument): Character {
  const character = findCharacter(actor);
  if (!character) throw new Refusal("INCARNATE.refusal.foreignType", { name: actor.name });
  return character;
}

/** An actor as this user may know it. */
export const knownCharacter = (actor: ActorDocument): Character =>
  game.user.isGM ? characterOf(actor) : apparent(characterOf(actor));
