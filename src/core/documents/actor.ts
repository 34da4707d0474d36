import { countersUpdate, findCharacter, isDamaged } from "../data/character-model";
import { findGame } from "../game";
import { withPlayedTypes } from "./played-types";

const subtypeOf = (type: string | undefined) => findGame(type ?? "")?.actors[type ?? ""];

export class IncarnateActor extends Actor {
  static override getDefaultArtwork(data: Actor.CreateData) {
    const img = subtypeOf(data.type)?.img;
    return img ? { img, texture: { src: img } } : super.getDefaultArtwork(data);
  }

  static override createDialog(...[data, createOptions, options]: Parameters<typeof Actor.createDialog>) {
    return super.createDialog(data, createOptions, withPlayedTypes(Object.keys(CONFIG.Actor.dataModels), options));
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
    // Players must be able to name a place in order to draw on it.
    if (subtype.place && !this.ownership.default)
      this.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED } });
    if (!isDamaged(this)) this.updateSource(countersUpdate(character, this._source));
    return undefined;
  }
}
