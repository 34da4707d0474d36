import {
  givenActor,
  givenItem,
  givenObject,
  givenSlug,
  givenText,
  givenTypes,
  performed,
  type RollResult,
} from "../../core/api";
import type { Ratings } from "../../core/creation";
import type { ActorDocument, ItemDocument } from "../../core/writes";
import { slugOf } from "../../resolution/character";
import { MODIFIER_RANGE, wholeNumber } from "../../resolution/numbers";
import { Refusal } from "../../resolution/phrase";
import { slugify } from "../../resolution/slug";
import { isButton, useChoice } from "./rules/activations";
import type { CastChoices } from "./rules/casting";
import { presentOf } from "./rules/personas";
import { channelsOf, profileOf } from "./rules/profile";
import type { IncarnateAction } from "./rules/rulebook";
import { ofKind } from "./rules/types";
import { addRatedLife } from "./sheets/add-life";
import { personOf } from "./sheets/people";

export interface UseOptions extends Omit<CastChoices, "helpers" | "life"> {
  type?: string;
  target?: ActorDocument;
  helpers?: ActorDocument[];
  life?: ItemDocument | string;
  /** The words on the button, where a Feature has several. */
  button?: string;
}

const act = (actor: ActorDocument, action: IncarnateAction): Promise<RollResult> => performed(actor, action);

/** A past life of the actor's, or the actor who is their twin. */
const givenProvident = (actor: ActorDocument, life: unknown): string =>
  life instanceof Actor ? life.uuid : (givenItem(actor, life, "life").id ?? "");

/** What Incarnate adds to the macro API. */
export const calls = {
  /** A new past life, from slugs and their ratings. */
  async addPastLife(actor: ActorDocument, name: string, values: Ratings = {}): Promise<ItemDocument> {
    return addRatedLife(givenActor(actor), givenText(name, "name"), givenObject(values, "values"), true);
  },

  /** Channels an Attribute, Skill or Advantage. `end` is the slug of the Channel to give up when the slots are full. */
  async channel(
    actor: ActorDocument,
    life: ItemDocument | ActorDocument | string,
    slug: string,
    options: { modifier?: number; end?: string; testBalance?: boolean } = {},
  ): Promise<RollResult> {
    const { modifier, end, testBalance } = givenObject(options, "options");
    const person = personOf(givenActor(actor));
    const ending = channelsOf(person).find(({ system: { state } }) => {
      const advantage = person.items.find(({ _id }) => _id === state.channel?.slug);
      return end === (advantage ? slugOf(advantage) : state.channel?.slug);
    });
    if (end && !ending) throw new Refusal("INCARNATE.refusal.notTheirs", { name: "end", actor: actor.name });
    return act(actor, {
      kind: "channel",
      life: givenProvident(actor, life),
      slug: givenSlug(slug),
      modifier: modifier === undefined ? undefined : wholeNumber(modifier, "modifier", MODIFIER_RANGE),
      end: ending?._id,
      testBalance,
    });
  },

  /** Positive points are an act of Destiny, and negative ones an act of Frailty. */
  async shiftBalance(actor: ActorDocument, points: number, reason?: string): Promise<RollResult> {
    const shift = wholeNumber(points, "points", { min: -100, max: 100 });
    return act(givenActor(actor), {
      kind: "shift",
      points: shift,
      reason: reason === undefined ? "" : givenText(reason, "reason"),
    });
  },

  /** Starts a Ritual, or presses a Feature's button. */
  async use(actor: ActorDocument, slug: string, options: UseOptions = {}): Promise<RollResult> {
    const { type, target, helpers, life, trait, button, ...choices } = givenObject(options, "options");
    const person = personOf(givenActor(actor));
    const [sought, types] = [givenSlug(slug), givenTypes(actor, type)];
    const usable = [...ofKind(presentOf(person).items, "ritual"), ...profileOf(person).features];
    const [item, ...rivals] = usable.filter((each) => slugOf(each) === sought && types.includes(each.type));
    if (!item) throw new Refusal("INCARNATE.refusal.notTheirs", { name: sought, actor: actor.name });
    if (rivals.some((rival) => rival.type !== item.type))
      throw new Refusal("INCARNATE.refusal.ambiguousSlug", { slug: sought, kinds: ["ritual", "feature"] });

    const subject = target === undefined ? actor : givenActor(target);
    if (item.type === "incarnate-ritual") {
      const named = {
        life: life === undefined ? undefined : givenProvident(subject, life),
        trait: trait === undefined ? undefined : givenSlug(trait),
      };
      return act(actor, {
        ...choices,
        ...named,
        kind: "cast",
        item: item._id,
        target: subject.uuid,
        helpers: helpers?.map((helper) => givenActor(helper).uuid),
      });
    }
    const entries = profileOf(person).rules.filter((entry) => entry.source.id === item._id && isButton(entry));
    const entry = entries.find(({ situation }) => button === undefined || slugify(situation) === slugify(button));
    if (!entry) throw new Refusal("INCARNATE.refusal.nothingToUse", { name: item.name });
    return performed(actor, useChoice(entry).action);
  },
};

declare module "../../core/api" {
  interface GameCalls {
    incarnate: typeof calls;
  }
}
