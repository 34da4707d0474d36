import type { Change } from "../../resolution/changes";
import type { Entry } from "../../resolution/character";
import type { RolledCheck } from "../../resolution/check";
import { signed } from "../../resolution/numbers";
import { mainRoll, type Part } from "../../resolution/outcome";
import { phrase, type Phrase } from "../../resolution/phrase";
import { amendableCheck } from "../actions/amend";
import { offersOn, type OfferState } from "../actions/answers";
import { standingOn } from "../actions/apply";
import { appliedBy } from "../actions/undo";
import { findActor } from "../actors";
import { cardOf, changesFor, maySee, type Card } from "../data/card-model";
import { characterOf } from "../data/character-model";
import { findGame } from "../game";
import { embeddedIn, stored, type ActorDocument, type Message } from "../writes";
import { checkView, effectOf, faceOf, rolledPoolView, termsView } from "./odds";

function answerView(answer: Message) {
  const outcome = maySee(answer) ? cardOf(answer)?.outcome : undefined;
  const roll = outcome && mainRoll(outcome);
  return {
    who: answer.alias,
    hidden: !outcome,
    title: outcome?.title,
    degree: roll?.degree,
    face: roll?.kind === "pool" ? roll.successes : roll && faceOf(roll.die),
  };
}

function offerView({ offer, answers, standing }: OfferState, place: number) {
  const actor = offer.actor ? findActor(offer.actor) : undefined;
  const open = standing === "open";
  const mine = !offer.actor || !!actor?.isOwner;
  if (offer.abandons && !(open && mine) && !answers.length) return undefined;
  if (standing === "closed" && !offer.label) return undefined;
  return {
    place,
    standing,
    label: offer.label,
    answers: answers.map(answerView),
    choices: open && mine ? offer.choices : [],
    gone: open && !!offer.actor && !actor,
    waiting:
      open &&
      !mine &&
      actor &&
      (offer.label && offer.label !== actor.name ? actor.name : offer.choices.map(({ label }) => label)),
  };
}

/** Each situation as a button that ticks it once more, and after the last time clears it. */
function amendmentsView({ situations, remedies = [] }: RolledCheck) {
  return {
    ticks: situations.map((situation) => {
      const { id, when, ticked, times } = situation;
      return { id, when, ticked, on: ticked > 0, next: (ticked + 1) % (times + 1), effect: effectOf(situation) };
    }),
    remedies: remedies.filter(({ forGM }) => !forGM || game.user.isGM),
  };
}

function partView(part: Part, amendable: RolledCheck | undefined): object {
  switch (part.kind) {
    case "check": {
      const { degree, die, amended } = part;
      return {
        ...checkView(part),
        degree,
        amended,
        face: faceOf(die),
        at: Number(die) - 0.5,
        ...(part === amendable && amendmentsView(part)),
      };
    }
    case "charted": {
      const { degree, die, swappedFrom, matched } = part;
      const amended = [
        ...(swappedFrom ? [phrase("INCARNATE.check.swapped", { face: faceOf(swappedFrom) })] : []),
        ...(matched ? [phrase("INCARNATE.check.matched")] : []),
      ];
      // The bar shows the chart itself, since the die has been swapped already.
      return {
        ...checkView({ ...part, swaps: false }),
        kind: "check",
        degree,
        amended,
        face: faceOf(die),
        at: die - 0.5,
      };
    }
    case "pool":
      return rolledPoolView(part);
    case "line":
      return { ...part, face: part.degree ? faceOf(part.die) : part.die };
    case "sum":
      return { ...part, terms: termsView(part.terms) };
    default:
      return part;
  }
}

/** Says what a change does from its data alone, so that no card can claim one thing and do another. */
function describe(change: Change, asked: boolean): Phrase[] {
  switch (change.kind) {
    case "count":
      return [phrase(`INCARNATE.counter.${change.counter}`, { by: signed(change.by) })];
    case "effect":
    case "item":
      return [phrase("INCARNATE.change.add", { name: change.name })];
    case "remove":
      return [];
    default: {
      const { path, to } = change;
      const edit =
        typeof to === "object"
          ? phrase("INCARNATE.change.entry", { path: path.replace(/\..*/, "") })
          : phrase("INCARNATE.change.edit", { path, to: JSON.stringify(to) ?? "" });
      return asked ? [edit] : [];
    }
  }
}

/** Names what a card takes away: from the actor before it is applied, and from its receipt after. */
function losses(message: Message, actor: ActorDocument): Phrase[] {
  const kept = characterOf(actor).system.receipts[message.id ?? ""]?.removed ?? [];
  const lost = changesFor(message, actor.uuid).flatMap((change) => {
    if (change.kind !== "remove") return [];
    const held = embeddedIn(actor, change.collection, change.id);
    return (held ? stored<Entry>(held) : (kept.find(({ data }) => data._id === change.id)?.data as Entry)) ?? [];
  });
  // What goes with a concealed Item, such as a past life's Skills, would give it away.
  const secret = !game.user.isGM && lost.some(({ system }) => system.concealed);
  return lost.length && !secret ? [phrase("INCARNATE.change.remove", { name: lost.map(({ name }) => name) })] : [];
}

function changesView(message: Message, uuid: string, name: string) {
  const actor = findActor(uuid);
  const standing = actor ? standingOn(message, actor) : "gone";
  const mine = !!actor?.isOwner;
  return {
    uuid,
    name: actor?.token?.name ?? actor?.name ?? name,
    standing,
    summary: [
      ...changesFor(message, uuid).flatMap((change) => describe(change, standing === "waiting" && mine)),
      ...(actor && mine ? losses(message, actor) : []),
    ],
    mayApply: mine && (standing === "waiting" || standing === "undone"),
    mayUndo: mine && standing === "applied",
  };
}

/** A card as this user may see it. */
export function cardView(message: Message, { outcome, action, actor: by }: Card) {
  const offers = offersOn(message);
  const amendable = amendableCheck(message);
  const parts = outcome.parts.flatMap((part, place) => {
    const state = offers.get(place);
    const view = (!part.secret || game.user.isGM) && (state ? offerView(state, place) : partView(part, amendable));
    return view ? [{ kind: part.kind, ...view, secret: part.secret }] : [];
  });
  const changed = new Map(outcome.changes.map(({ actor, name }) => [actor, name]));
  const isProcedure = [...offers.values()].some(({ offer }) => offer.order !== undefined);
  const applied = isProcedure ? appliedBy(message).filter(({ card }) => maySee(card)) : [];
  return {
    ...outcome,
    game: findGame(findActor(by)?.type ?? "")?.id,
    parts,
    idle: !!action && !outcome.parts.length && !changed.size,
    changes: [...changed].map(([uuid, name]) => changesView(message, uuid, name)),
    mayUndoAll: applied.length > 0 && applied.every(({ actor }) => actor.isOwner),
  };
}
