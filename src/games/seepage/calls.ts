import {
  givenActor,
  givenNumber,
  givenObject,
  givenPlace,
  givenSlug,
  heldItem,
  performed,
  type RollResult,
} from "../../core/api";
import type { ActorDocument } from "../../core/writes";
import { MODIFIER_RANGE, wholeNumber } from "../../resolution/numbers";
import { Refusal } from "../../resolution/phrase";
import { RANKS } from "./rules/madness";
import type { SeepageAction } from "./rules/rulebook";
import { GAUGES, type SeepageItem } from "./rules/types";
import { formsOf, LINKS } from "./rules/workings";

export interface UseOptions {
  type?: string;
  target?: ActorDocument;
  modifier?: number;
  /** One of a paired ritual's two names. */
  mode?: string;
  /** The skill or madness gauge that it is about. */
  trait?: string;
  link?: (typeof LINKS)[number];
  minutes?: number;
}

type Modified = Pick<UseOptions, "modifier">;

const act = (actor: ActorDocument, action: SeepageAction, options: Modified): Promise<RollResult> => {
  const modified = {
    ...action,
    modifier: givenNumber(givenObject(options, "options").modifier, "modifier", MODIFIER_RANGE),
  };
  return performed(actor, modified);
};

/** What Seepage adds to the macro API. */
export const calls = {
  /** Casts a ritual, or attacks with a weapon. */
  async use(actor: ActorDocument, slug: string, options: UseOptions = {}): Promise<RollResult> {
    const { type, target, mode, trait, link = "present", minutes } = givenObject(options, "options");
    const item = heldItem<SeepageItem>(actor, slug, type);
    const aimed = { item: item._id, target: target && givenActor(target).uuid };
    if (item.type === "seepage-weapon") return act(actor, { kind: "attack", ...aimed }, options);
    if (item.type !== "seepage-ritual") throw new Refusal("INCARNATE.refusal.nothingToUse", { name: item.name });
    const action: SeepageAction = {
      kind: "cast",
      ...aimed,
      link: LINKS[givenPlace(link, LINKS)],
      form: mode === undefined ? 1 : givenPlace(mode, formsOf(item.system)) + 1,
      chosen: trait && givenSlug(trait),
      minutes: givenNumber(minutes, "minutes", { min: 0, max: 1_000_000 }),
    };
    return act(actor, action, options);
  },

  /** Rolls Focus, draws a point from the area, and offers the manifestation to whoever controls it. */
  async invoke(actor: ActorDocument, area: ActorDocument, options: Modified = {}): Promise<RollResult> {
    return act(actor, { kind: "invoke", area: givenActor(area).uuid }, options);
  },

  async stress(actor: ActorDocument, gauge: string, rank: number, options: Modified = {}): Promise<RollResult> {
    const known = GAUGES[givenPlace(gauge, GAUGES)] ?? "";
    return act(actor, { kind: "stress", gauge: known, rank: wholeNumber(rank, "rank", RANKS) }, options);
  },

  /** The Soul check against corruption. */
  async corrupt(actor: ActorDocument, options: Modified = {}): Promise<RollResult> {
    return act(actor, { kind: "corrupt" }, options);
  },
};

declare module "../../core/api" {
  interface GameCalls {
    seepage: typeof calls;
  }
}
