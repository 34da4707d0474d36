import type { Effect } from "../../resolution/character";
import { embeddedWrites } from "../actions/embedded";
import { findCharacter, isDamaged } from "../data/character-model";
import { effectData } from "../data/effect-model";
import { isSteward } from "../format";
import { gameOf } from "../game";
import { reporting } from "../words";
import { table } from "../world";
import { inTurn, stored, type ActorDocument } from "../writes";

export const CONDITION_ID = "incarnatewounded";
export const CLOCK_ID = "incarnateclock00";

const likeness = ({ statuses, system }: { statuses: string[]; system: { every?: number | null } }): string =>
  `${statuses.join()} ${system.every}`;

async function mirrorWounds(actor: ActorDocument): Promise<void> {
  const character = findCharacter(actor);
  if (!character || isDamaged(actor)) return;
  const { effect, clock, outgrown } = gameOf(actor).rulebook.condition(character, table);
  const writes = embeddedWrites(actor, "ActiveEffect");
  if (clock) await writes.create([effectData(CLOCK_ID, clock)]);
  const wanted = effect && effectData(CONDITION_ID, effect);
  const shown = actor.effects.get(CONDITION_ID);

  if (wanted && !shown) await writes.create([wanted]);
  if (wanted && shown && likeness(wanted) !== likeness(stored<Effect>(shown))) await writes.update([wanted]);
  await writes.remove([...outgrown, ...(wanted ? [] : [CONDITION_ID])]);
}

/** Keeps each actor's status icon true to its wounds. One client does it: the GM's, or else the one that made the change. */
export function followWounds(): void {
  const changed = (actor: unknown, userId: string) => {
    if (!isSteward(userId) || !(actor instanceof Actor) || actor.pack) return;
    void reporting(() => inTurn(actor.uuid, () => mirrorWounds(actor)));
  };
  Hooks.on("createActor", (actor, _options, userId) => changed(actor, userId));
  Hooks.on("updateActor", (actor, _changes, _options, userId) => changed(actor, userId));
  for (const name of ["Item", "ActiveEffect"] as const) {
    const embeddedChanged = ({ parent }: { parent: unknown }, ...rest: unknown[]) =>
      changed(parent, String(rest.at(-1)));
    for (const verb of ["create", "update", "delete"] as const) Hooks.on(`${verb}${name}`, embeddedChanged);
  }
}
