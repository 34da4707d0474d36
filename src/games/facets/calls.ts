import { givenNumber, givenObject, givenPlace, givenSlug, performed, type RollResult } from "../../core/api";
import type { ActorDocument } from "../../core/writes";
import { wholeNumber } from "../../resolution/numbers";
import type { FacetsAction } from "./rules/rulebook";
import { ADJUSTMENTS, STEPS } from "./rules/senses";
import { SENSES } from "./rules/types";

const act = (actor: ActorDocument, action: FacetsAction): Promise<RollResult> => performed(actor, action);

/** What Facets adds to the macro API. */
export const calls = {
  /** Buys the next level of a facet. */
  async buy(actor: ActorDocument, slug: string): Promise<RollResult> {
    return act(actor, { kind: "buy", slug: givenSlug(slug) });
  },

  /** Ends creation, and exchanges points that are left for this many action points. */
  async beginPlay(actor: ActorDocument, actionPoints = 0): Promise<RollResult> {
    return act(actor, { kind: "begin", actionPoints });
  },

  /** Sets how many steps a sense's surroundings are from human comfort. */
  async surround(
    actor: ActorDocument,
    sense: string,
    steps: number,
    options: { adjustment?: number } = {},
  ): Promise<RollResult> {
    const known = SENSES[givenPlace(sense, SENSES)] ?? "";
    const adjustment = givenNumber(givenObject(options, "options").adjustment, "adjustment", ADJUSTMENTS);
    return act(actor, {
      kind: "surround",
      senses: { [known]: { level: wholeNumber(steps, "steps", STEPS), adjustment } },
    });
  },
};

declare module "../../core/api" {
  interface GameCalls {
    facets: typeof calls;
  }
}
