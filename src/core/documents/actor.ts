import { findCharacter, countersUpdate } from "../data/character-model";
import { findGame } from "../game";

const subtypeOf = (type: string | undefined) => findGame(type ?? "")?.actors[type ?? ""];

export class IncarnateActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData) {
    const img = subtypeOf(data.type)?.img;
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Stored,
  ) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const subtype = subtypeOf(this.type);
    const character = findCharacter(this);
    if (!subtype || !character) return undefined;

    // A copy or an import brings its own token.
    if (data.prototypeToken?.actorLink === undefined) {
      const actorLink = subtype.linked || !user.isGM;
      const disposition = CONST.TOKEN_DISPOSITIONS[actorLink ? "FRIENDLY" : "NEUTRAL"];
      const displayBars = CONST.TOKEN_DISPLAY_MODES.OWNER;
      this.updateSource({ prototypeToken: { actorLink, disposition, displayBars, bar1: { attribute: subtype.bar } } });
    }
    this.updateSource(countersUpdate(character, this._source));
    return undefined;
  }
}
