import { slugOf, type Entry } from "../../resolution/character";
import { embeddedWrites } from "../actions/embedded";
import { findCharacter } from "../data/character-model";
import { findGame, gameOf } from "../game";
import { reporting } from "../words";
import { inTurn, stored, type ActorDocument } from "../writes";
import { withPlayedTypes } from "./played-types";

async function deleteDependents(actor: ActorDocument, id: string): Promise<void> {
  const character = findCharacter(actor);
  const doomed = (character && gameOf(actor).rulebook.dependents?.(character, id)) ?? [];
  for (const kind of ["ActiveEffect", "Item"] as const)
    await embeddedWrites(actor, kind).remove(
      doomed.filter(({ collection }) => collection === kind).map((each) => each.id),
    );
}

export class IncarnateItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData) {
    const img = findGame(data.type)?.items[data.type]?.img;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override createDialog(...[data, createOptions, options]: Parameters<typeof Item.createDialog>) {
    return super.createDialog(data, createOptions, withPlayedTypes(Object.keys(CONFIG.Item.dataModels), options));
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Stored,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // Once a character has it, its slug outlasts any renaming.
    if (this.parent && findGame(this.type)) this.updateSource({ system: { slug: slugOf(stored<Entry>(this)) } });
    return undefined;
  }

  /** However it was deleted, what depended on it goes too. */
  protected override _onDelete(options: Item.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    const { actor, id } = this;
    if (actor && id && userId === game.user.id)
      void reporting(() => inTurn(actor.uuid, () => deleteDependents(actor, id)));
  }
}
