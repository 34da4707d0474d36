import type { Turn } from "../../resolution/table";

/** Kept in a flag, which a combatant's owner may write. */
export interface StoredTurn extends Turn {
  round: number;
}

/** Initiative rolled before a fight begins counts for its first round. */
export const roundOf = (combat: Combat.Implementation): number => Math.max(1, combat.round ?? 0);

export function turnOf(combatant: Combatant.Implementation): StoredTurn | undefined {
  const turn = combatant.getFlag("incarnate", "turn");
  const { parent, initiative } = combatant;
  return parent && initiative !== null && turn?.round === roundOf(parent) ? turn : undefined;
}

export function lastTurnOf(combatant: Combatant.Implementation): StoredTurn | undefined {
  return combatant.initiative === null || turnOf(combatant) ? undefined : combatant.getFlag("incarnate", "turn");
}

export function turnOfActor(uuid: string): Turn | undefined {
  const fighting = game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter(({ actor }) => actor?.uuid === uuid),
  );
  return fighting.map(turnOf).findLast(Boolean);
}
