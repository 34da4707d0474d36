import type { RolledCheck } from "../../resolution/check";
import type { Rolling } from "../../resolution/dice";
import { lineOf, type Line } from "../../resolution/outcome";
import { phrase } from "../../resolution/phrase";
import { drive } from "../actions/dice";
import { post } from "../actions/post";
import { findCharacter } from "../data/character-model";
import { gameOf } from "../game";
import { reporting } from "../words";
import { table } from "../world";
import { roundOf, turnOf, type StoredTurn } from "./turns";

const ICON = "systems/incarnate/assets/icons/core/stopwatch.svg";

type Fighter = Combatant.Implementation;

function* secretly<Result>(rolling: Rolling<Result>): Rolling<Result> {
  let step = rolling.next();
  while (!step.done) step = rolling.next(yield { ...step.value, secret: true });
  return step.value;
}

function* rollFor(fighters: Fighter[]): Rolling<{ fighter: Fighter; check: RolledCheck }[]> {
  const rolled = [];
  for (const fighter of fighters) {
    const character = findCharacter(fighter.actor);
    if (!character) continue;
    const rolling = gameOf(character).rulebook.initiative(character, table);
    rolled.push({ fighter, check: yield* fighter.hidden ? secretly(rolling) : rolling });
  }
  return rolled;
}

export class IncarnateCombat extends Combat {
  /** The lowest die acts first. Foundry may call this unbound. */
  protected override _sortCombatants(a: Fighter, b: Fighter): number {
    return (a.initiative ?? 1e6) - (b.initiative ?? 1e6) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  }

  /** Everyone's initiative is one write and one card. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    const fighters = [ids]
      .flat()
      .flatMap((id) => this.combatants.get(id) ?? [])
      .filter(({ isOwner }) => isOwner);
    const { result, rolls } = await drive(rollFor(fighters), "public");
    if (!result.length) return this;

    const round = roundOf(this);
    const updates = result.map(({ fighter, check: { die, degree } }) => {
      const turn: StoredTurn = { round, degree, spent: [] };
      return { _id: fighter.id, initiative: die, flags: { incarnate: { turn } } };
    });
    await this.updateEmbeddedDocuments("Combatant", updates);
    const parts = result
      .toSorted((a, b) => a.check.die - b.check.die)
      .map(({ fighter, check }): Line => ({
        ...lineOf(check),
        label: fighter.name ?? "",
        secret: fighter.hidden,
        rating: fighter.hasPlayerOwner ? check.rating : undefined,
      }));
    const outcome = {
      title: phrase("INCARNATE.turn.initiative"),
      subtitle: phrase("INCARNATE.turn.round", { round }),
      img: ICON,
      parts,
      changes: [],
    };
    await post(outcome, { mode: parts.every(({ secret }) => secret) ? "gm" : "public", rolls });
    return this;
  }

  /** Foundry runs this on one GM's client. */
  protected override async _onStartRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onStartRound(context);
    await reporting(async () => {
      const waiting = this.combatants.filter((fighter) => !fighter.isDefeated && !turnOf(fighter));
      await this.rollInitiative(waiting.map(({ id }) => id ?? ""));
      // A new order keeps the turn with whoever held it; a new round starts from the top.
      await this.update({
        turn: Math.max(
          0,
          this.turns.findIndex(({ isDefeated }) => !isDefeated),
        ),
      });
    });
  }
}
