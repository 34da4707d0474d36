import type { Change } from "../../resolution/changes";
import { signed } from "../../resolution/numbers";
import { mainCheck, type Offer, type Part } from "../../resolution/outcome";
import { phrase, type Phrase } from "../../resolution/phrase";
import { answersTo, offerKey, wasUndone } from "../actions/answers";
import { changesFor, standingOn } from "../actions/apply";
import { findActor } from "../actors";
import { cardOf, maySee, type Card } from "../data/card-model";
import { embeddedIn, type ActorDocument, type Message } from "../writes";
import { checkView, faceOf } from "./odds";

function answerView(answer: Message) {
  const outcome = maySee(answer) ? cardOf(answer)?.outcome : undefined;
  const check = outcome && mainCheck(outcome);
  return {
    who: answer.alias,
    hidden: !outcome,
    title: outcome?.title,
    degree: check?.degree,
    face: check && faceOf(check.die),
  };
}

function offerView(message: Message, offer: Offer, place: number) {
  const answers = answersTo(offerKey(message, place), offer);
  const actor = offer.actor ? findActor(offer.actor) : undefined;
  const open = !(offer.actor && answers.length) && !wasUndone(message);
  const mine = !offer.actor || !!actor?.isOwner;
  return {
    place,
    label: offer.label,
    answers: answers.map(answerView),
    choices: open && mine ? offer.choices : [],
    gone: open && !!offer.actor && !actor,
    waiting: open && !mine && actor ? offer.choices.map(({ label }) => label) : undefined,
  };
}

function partView(message: Message, part: Part, place: number): object {
  switch (part.kind) {
    case "check":
      return { ...checkView(part), degree: part.degree, face: faceOf(part.die), at: Number(part.die) - 0.5 };
    case "line":
      return { ...part, face: faceOf(part.die) };
    case "offer":
      return offerView(message, part, place);
    default:
      return part;
  }
}

/** Says what a change does from its data alone, so that no card can claim one thing and do another. */
function describe(change: Change, actor: ActorDocument | undefined, waiting: boolean): Phrase[] {
  switch (change.kind) {
    case "count":
      return [phrase(`INCARNATE.counter.${change.counter}`, { by: signed(change.by) })];
    case "effect":
    case "item":
      return [phrase("INCARNATE.change.add", { name: change.name })];
    case "remove": {
      const name = actor && embeddedIn(actor, change.collection, change.id)?.name;
      return waiting && name ? [phrase("INCARNATE.change.remove", { name })] : [];
    }
    default:
      return waiting ? [phrase("INCARNATE.change.edit", { path: change.path, to: JSON.stringify(change.to) })] : [];
  }
}

function changesView(message: Message, uuid: string, name: string) {
  const actor = findActor(uuid);
  const standing = actor ? standingOn(message, actor) : "gone";
  const mine = !!actor?.isOwner;
  return {
    uuid,
    name: actor?.token?.name ?? actor?.name ?? name,
    standing,
    summary: changesFor(message, uuid).flatMap((change) => describe(change, actor, standing === "waiting" && mine)),
    mayApply: mine && (standing === "waiting" || standing === "undone"),
    mayUndo: mine && standing === "applied",
  };
}

/** A card as this user may see it. */
export function cardView(message: Message, { outcome }: Card) {
  const parts = outcome.parts.flatMap((part, place) =>
    part.secret && !game.user.isGM ? [] : [{ ...partView(message, part, place), kind: part.kind, secret: part.secret }],
  );
  const changed = new Map(outcome.changes.map(({ actor, name }) => [actor, name]));
  return { ...outcome, parts, changes: [...changed].map(([uuid, name]) => changesView(message, uuid, name)) };
}
