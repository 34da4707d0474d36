import { slugOf, type Entry } from "../../resolution/character";
import { findGame } from "../game";
import { stored } from "../writes";

export class IncarnateItem extends Item {
  static override getDefaultArtwork(data: Item.CreateData) {
    const img = findGame(data.type)?.items[data.type]?.img;
    return img ? { img } : super.getDefaultArtwork(data);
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
}
