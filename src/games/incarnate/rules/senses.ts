// Inquiring of a past life, resisting a flashback, and reading another's Chroma.
import { apparent } from "../../../resolution/character";
import { totalOf } from "../../../resolution/check";
import { percentileDie, type Rolling } from "../../../resolution/dice";
import { after } from "../../../resolution/forecast";
import { joined, lineOf, note, outcomeFor, type Action, type Outcome, type Part } from "../../../resolution/outcome";
import { reaches } from "../../../resolution/percentile";
import { Limit, phrase, Refusal } from "../../../resolution/phrase";
import { ruleWith } from "./behaviours";
import { checkMayChannel, isBlocked } from "./channel";
import { attempt, secretCheck, type CheckChoices } from "./checks";
import { ICONS } from "./icons";
import { isFalse, pastOf } from "./personas";
import { lifeAt } from "./possession";
import { checkIncarnate, ownRules, personAt } from "./profile";
import { BLINDING, marksBorne, themaOf, themaStrength } from "./thema";
import { attributeName, ratingIn } from "./traits";
import type { IncarnateTable, Person } from "./types";

export interface InquireAction extends Action {
  kind: "inquire";
  life: string;
}

/** A Chroma is read blind from the sheet, since the modifier would give away the Thema that a failed check does not see. */
export interface SenseAction extends CheckChoices {
  kind: "flashback" | "chroma";
}

/** The GM alone learns how good the answer will be, since a false one must sound true. */
export function* inquire(person: Person, action: InquireAction): Rolling<Outcome> {
  const life = lifeAt(person, action.life);
  if (!action.waived && isBlocked(apparent(person), life._id)) checkMayChannel(person, life._id);
  const will = attributeName("will");
  const check = yield* secretCheck(will, { source: will, value: ratingIn(pastOf(person, life).traits, "will") }, []);
  const muddled = !!ruleWith(ownRules(person), "muddled") && (yield* percentileDie({ secret: true })) <= 50;
  const silent = isBlocked(person, life._id) || isFalse(person, life._id);
  const answer = silent
    ? "silent"
    : check.degree === "botch" || muddled
      ? "faulty"
      : reaches(check.degree)
        ? "detailed"
        : "plain";
  const parts: Part[] = [
    note(
      phrase(
        ruleWith(ownRules(person), "self-aware", life._id) ? "INCARNATE.inquire.aware" : "INCARNATE.inquire.asked",
        { life: life.name },
      ),
    ),
    lineOf(check),
    { ...note(phrase(`INCARNATE.inquire.answer.${answer}`)), secret: true },
  ];
  return { title: phrase("INCARNATE.inquire.label"), subtitle: life.name, img: life.img, parts, changes: [] };
}

export function* resistFlashback(person: Person, action: SenseAction, table: IncarnateTable): Rolling<Outcome> {
  checkIncarnate(person);
  const horrid = ruleWith(ownRules(person), "horrid");
  if (horrid && !action.waived) throw new Limit("INCARNATE.refusal.horrid", { name: horrid.source.name });
  const tried = yield* attempt(person, "will", action, table, { tags: ["flashback"] });
  const told = reaches(tried.check.degree)
    ? note(phrase("INCARNATE.flashback.resisted"), "good")
    : note(phrase("INCARNATE.flashback.taken"), "bad");
  return outcomeFor(
    person,
    { title: phrase("INCARNATE.target.flashback"), img: ICONS.life },
    joined(tried, { parts: [told] }),
  );
}

/** How strong a Chroma looks. Nothing for a mortal, or for one who hides it. */
const shownThema = (person: Person): number | undefined =>
  person.type === "incarnate" && !ruleWith(ownRules(person), "hidden-chroma") ? themaOf(apparent(person)) : undefined;

function chromaNote(target: Person, thema: number | undefined): Part {
  if (thema === undefined) return note(phrase("INCARNATE.chroma.none", { target: target.name }));
  const count = (kind: "sigil" | "stigma") => totalOf(marksBorne(apparent(target), kind));
  const strength = phrase(`INCARNATE.thema.strength.${themaStrength(thema)}`);
  return note(
    phrase("INCARNATE.chroma.seen", {
      target: target.name,
      strength,
      sigils: count("sigil"),
      stigmata: count("stigma"),
    }),
  );
}

export function* readChroma(person: Person, action: SenseAction, table: IncarnateTable): Rolling<Outcome> {
  checkIncarnate(person);
  if (!action.target) throw new Refusal("INCARNATE.refusal.noTarget");
  const target = personAt(table, action.target);
  const thema = shownThema(target);
  const support = thema === undefined ? undefined : { name: phrase("INCARNATE.target.thema"), rating: thema };
  const tried = yield* attempt(person, "perception", { ...action, support }, table, { tags: ["chroma"] });
  const seen = reaches(tried.check.degree);
  const gaze =
    seen && (thema ?? 0) >= BLINDING
      ? yield* attempt(after(person, tried.changes), "will", {}, table, { label: phrase("INCARNATE.chroma.gaze") })
      : undefined;
  const told =
    gaze && !reaches(gaze.check.degree)
      ? note(phrase("INCARNATE.chroma.averted"), "bad")
      : chromaNote(target, seen ? thema : undefined);
  return outcomeFor(
    person,
    { title: phrase("INCARNATE.target.chroma"), subtitle: target.name, img: ICONS.sigil },
    joined(tried, gaze ?? {}, { parts: [told] }),
  );
}
