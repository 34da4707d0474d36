// The edge between Foundry's documents and this game's rules.
import { knownActors } from "../../../core/actors";
import { characterOf } from "../../../core/data/character-model";
import type { ActorDocument } from "../../../core/writes";
import type { Choice } from "../../../resolution/outcome";
import type { Phrase } from "../../../resolution/phrase";
import type { OrpheusAction } from "../rules/rulebook";
import { isSoul, type Soul } from "../rules/types";

export const soulOf = (actor: ActorDocument): Soul => characterOf(actor) as Soul;

/** The characters of this game that this user can name. */
export const knownSouls = (): Soul[] => knownActors().filter(isSoul).map(soulOf);

export const choice = (label: Phrase, action: OrpheusAction, asks = false): Choice => ({
  label,
  action,
  ...(asks && { asks }),
});
