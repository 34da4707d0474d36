import { apparent, slugOf } from "../../../resolution/character";
import type { Modifier, RolledCheck } from "../../../resolution/check";
import type { Rolling } from "../../../resolution/dice";
import { after } from "../../../resolution/forecast";
import { Dilemma, joined, note, outcomeFor, type Action, type Outcome, type Upshot } from "../../../resolution/outcome";
import { reaches, type Degree } from "../../../resolution/percentile";
import { Limit, phrase, Refusal, type Phrase } from "../../../resolution/phrase";
import { perSnapshot } from "../../../resolution/remembering";
import { baseSlug } from "../../../resolution/slug";
import { SECONDS } from "../../../resolution/time";
import { ruleWith, rulesWith } from "./behaviours";
import { advantagesOf, carriedFrom, withoutText, yokeOf } from "./carried";
import { attempt, supportedBy, type Attempt, type CheckChoices, type CheckContext } from "./checks";
import { endByChoice, openChannel, slotsOf, slottedChannels, supersededBy, type HoldAction } from "./currents";
import { ICONS } from "./icons";
import { findLife, pastOf, presentOf, type Persona } from "./personas";
import { lifeAt, rollPossession } from "./possession";
import { checkIncarnate, ownRules, personAt, profileOf } from "./profile";
import { upheave, type Occasion } from "./tallies";
import { attributeName, ratingIn } from "./traits";
import { ofKind, type Current, type IncarnateTable, type Life, type Person } from "./types";

export interface ChannelChoices extends CheckChoices {
  /** The Channel to end first, when the slots are full. */
  end?: string;
  /** Only the odds are wanted, so no tally is rolled. */
  forecast?: boolean;
}

export interface ChannelAction extends ChannelChoices, Occasion {
  kind: "channel";
}

/** The Surge that a Botch threatens, put off while it could still be rerolled. */
export interface SurgeAction extends Action, Occasion {
  kind: "surge";
}

const DURATIONS: Partial<Record<Degree, [usual: number, extended: number]>> = {
  basic: [SECONDS.minute, SECONDS.hour],
  good: [SECONDS.hour, SECONDS.day],
  excellent: [SECONDS.day, SECONDS.week],
  feat: [SECONDS.week, SECONDS.month],
};

export const durationOf = (person: Person, degree: Degree): number =>
  DURATIONS[degree]?.[ruleWith(ownRules(person), "extended") ? 1 : 0] ?? 0;

/** Whoever provides a trait: a past life, or a living twin. */
export interface Provident {
  id: string;
  name: string;
  img: string;
  persona: Persona;
  life?: Life;
}

/** The UUIDs of a character's twins. */
export const twinsOf = perSnapshot((person: Person): string[] => {
  const ids = rulesWith(ownRules(person), "twin").map(({ source }) => source.id);
  return ofKind(person.items, "feature").flatMap(({ _id, system: { bond } }) =>
    ids.includes(_id) && bond ? [bond] : [],
  );
});

export function providentOf(person: Person, id: string, table: IncarnateTable): Provident {
  if (twinsOf(person).includes(id)) {
    const twin = apparent(personAt(table, id));
    return { id, name: twin.name, img: twin.img, persona: presentOf(twin) };
  }
  const life = lifeAt(person, id);
  return { id, name: life.name, img: life.img, persona: pastOf(person, life), life };
}

/** All that a provident has to give: Attributes and Skills by slug, Advantages by id. */
export const offeredBy = ({
  persona,
}: Pick<Provident, "persona">): { slug: string; name: Phrase; rating?: number }[] => [
  ...[...persona.traits.values()].filter(({ kind }) => kind === "attribute" || kind === "skill"),
  ...advantagesOf(persona)
    .filter(({ system }) => !system.concealed)
    .map(({ _id, name }) => ({ slug: _id, name })),
];

export function offeredAs(provident: Provident, slug: string) {
  const advantage = advantagesOf(provident.persona).find((feature) => slugOf(feature) === slug);
  const offered = offeredBy(provident);
  const found = offered.find((each) => each.slug === slug) ?? offered.find((each) => each.slug === advantage?._id);
  if (!found) throw new Refusal("INCARNATE.refusal.lifeLacks", { life: provident.name, slug });
  return found;
}

export const isBlocked = (person: Person, life: string): boolean =>
  !!findLife(person, life) && !!ruleWith(ownRules(person), "blocked", life);

/** Refuses what the player can see to be impossible. */
export function checkMayChannel(person: Person, life = ""): void {
  checkIncarnate(person);
  const actor = person.name;
  const { possessor } = profileOf(person);
  if (possessor) throw new Limit("INCARNATE.refusal.possessed", { actor, life: possessor.name });
  const bar = ruleWith(ownRules(person), "no-channel");
  if (bar) throw new Limit("INCARNATE.refusal.noChannel", { actor, name: bar.source.name });
  if (isBlocked(apparent(person), life))
    throw new Limit("INCARNATE.refusal.blocked", { life: lifeAt(person, life).name });
}

/** Ends the Channel that the user gave up, or asks which when there is no slot for another. */
export function makeRoom(person: Person, slug: string, action: ChannelChoices, now: number): Upshot {
  const ending = action.end ? endByChoice(person, [action.end], action.waived, now) : joined();
  const superseded = supersededBy(person, slug);
  const others = slottedChannels(person).filter((effect) => !superseded.includes(effect) && effect._id !== action.end);
  if (others.length < slotsOf(person) || action.waived)
    return { ...ending, changes: ending.changes.map((change) => ({ ...change, cost: true })) };
  if (action.end || !others.length) throw new Limit("INCARNATE.refusal.noSlot", { actor: person.name });
  const choices = others.map(({ _id, name }) => ({ label: name, action: { kind: "channel", ...action, end: _id } }));
  throw new Dilemma("INCARNATE.refusal.slotsFull", { actor: person.name }, choices);
}

function* upheavalAfter(
  person: Person,
  check: RolledCheck,
  occasion: Occasion,
  table: IncarnateTable,
): Rolling<Partial<Upshot>> {
  const botched = check.degree === "botch" && !ruleWith(ownRules(person), "no-surge");
  if (!botched && check.degree !== "feat") return {};
  if (botched && check.remedies?.some(({ forGM }) => !forGM)) {
    const action: SurgeAction = { kind: "surge", ...occasion };
    return {
      parts: [{ kind: "offer", actor: person.uuid, choices: [{ label: phrase("INCARNATE.tally.accept"), action }] }],
    };
  }
  // Grading it again would roll the tally again.
  delete check.remedies;
  return yield* upheave(person, botched ? "surge" : "epiphany", occasion, table);
}

/** A Channel check, with the Epiphany or Surge that it brings. */
export function* rollChannel(
  person: Person,
  choices: ChannelChoices,
  table: IncarnateTable,
  context: CheckContext = {},
  occasion: Occasion = { life: "", slug: "" },
): Rolling<Attempt> {
  const tried = yield* attempt(person, "channel", choices, table, context);
  const upheaval = choices.forecast ? {} : yield* upheavalAfter(person, tried.check, occasion, table);
  return { ...joined(tried, upheaval), check: tried.check };
}

/** Whether a life's Disadvantages come with its trait. */
function* rollYoke(
  person: Person,
  { persona, name }: Provident,
  table: IncarnateTable,
): Rolling<Partial<Upshot> & { yoke: boolean }> {
  const { rules } = profileOf(person);
  if (ruleWith(rules, "no-yoke")) return { yoke: false };
  const names = yokeOf(persona).flatMap((feature) => (feature.system.concealed ? [] : [feature.name]));
  const decoupled = names.length ? ruleWith(rules, "decoupled-yoke") : undefined;
  const tried = decoupled && (yield* attempt(person, "will", {}, table, { label: decoupled.source.name }));
  if (tried && reaches(tried.check.degree)) return { ...tried, yoke: false };
  const told = names.length ? [note(phrase("INCARNATE.yoke.carried", { life: name, names }), "bad")] : [];
  return { ...joined(tried ?? {}, { parts: told }), yoke: true };
}

/** A past life's answer to a successful check: it may take over, refuse, or give the wrong thing. Nothing if it refuses. */
function* answerOf(
  person: Person,
  provident: Provident,
  slug: string,
  table: IncarnateTable,
): Rolling<Upshot & { given?: string }> {
  const { life } = provident;
  if (!life) return { ...joined(), given: slug };
  const { rules } = profileOf(person);
  const possession = yield* rollPossession(person, life, table);
  const ornery = reaches(possession.degree) && possession.degree !== "feat" && ruleWith(rules, "ornery", life._id);
  if (ornery) {
    const tried = yield* attempt(person, "will", {}, table, { label: ornery.source.name });
    if (reaches(tried.check.degree)) return { ...joined(possession, tried), given: slug };
    return joined(possession, tried, {
      parts: [note(phrase("INCARNATE.channel.refused", { life: life.name }), "bad")],
    });
  }
  const muddled = !reaches(possession.degree) && ruleWith(rules, "muddled");
  if (!muddled) return { ...possession, given: slug };
  const others = offeredBy(provident).filter((each) => each.slug !== slug);
  const [face = 1] = yield { count: 1, faces: others.length, secret: true };
  return {
    ...joined(possession, { parts: [note(phrase("INCARNATE.channel.muddled", { name: muddled.source.name }), "bad")] }),
    given: others[face - 1]?.slug,
  };
}

export interface Drawing {
  modifiers?: Modifier[];
  /** The trait goes into something else, and takes no slot. */
  diverted?: boolean;
  /** Reaches a Blocked life. */
  throughBlock?: boolean;
}

/** The whole sequence of a Channel. `current` is what it drew, if anything. */
export function* drawOn(
  start: Person,
  { life: id, slug: asked }: Occasion,
  choices: ChannelChoices,
  table: IncarnateTable,
  { modifiers = [], diverted, throughBlock }: Drawing = {},
): Rolling<Attempt & { current?: Current }> {
  if (!choices.waived) checkMayChannel(start, throughBlock ? "" : id);
  const provident = providentOf(start, id, table);
  const { slug } = offeredAs(provident, asked);
  const room = diverted ? joined() : makeRoom(start, slug, choices, table.now);
  const person = after(start, room.changes);

  const hiddenBlock = isBlocked(person, id) && !isBlocked(apparent(person), id) && !throughBlock;
  const doomed = hiddenBlock || (!!provident.life && !!ruleWith(ownRules(person), "false-life", id));
  const support = supportedBy({
    name: phrase("INCARNATE.check.traitOf", { actor: provident.name, name: attributeName("will") }),
    rating: ratingIn(provident.persona.traits, "will"),
  });
  const tried = yield* rollChannel(
    person,
    choices,
    table,
    { life: id, tags: [`channel:${slug}`, `channel:${baseSlug(slug)}`], modifiers: [support, ...modifiers], doomed },
    // A Botch through a Block loses the life, so its Surge cannot concern it.
    provident.life && !throughBlock ? { life: id, slug } : undefined,
  );
  const { check } = tried;
  if (!reaches(check.degree)) return { ...joined(room, tried), check };
  if (doomed)
    return {
      ...joined(room, tried, { parts: [note(phrase("INCARNATE.channel.refused", { life: provident.name }), "bad")] }),
      check,
    };

  delete check.remedies;
  // What the check used up is not there for those that follow it.
  const drawing = after(person, tried.changes);
  const answer = yield* answerOf(drawing, provident, slug, table);
  if (!answer.given) return { ...joined(room, tried, answer), check };
  const yoking = diverted
    ? { yoke: false }
    : yield* rollYoke(
        after(
          drawing,
          answer.changes.filter(({ cost }) => cost),
        ),
        provident,
        table,
      );
  const drawn = {
    life: id,
    from: provident.name,
    slug: answer.given,
    seconds: durationOf(person, check.degree),
    yoke: yoking.yoke,
    slot: !diverted,
  };
  const { trait, features } = carriedFrom(provident.persona, drawn);
  const borrowed = {
    trait: trait && { ...trait, skill: trait.skill && withoutText(trait.skill) },
    features: features.map(withoutText),
  };
  const name = phrase("INCARNATE.channel.of", { name: offeredAs(provident, answer.given).name, life: provident.name });
  const current = { name, img: provident.img, channel: provident.life && !diverted ? drawn : { ...drawn, borrowed } };
  if (diverted) return { ...joined(tried, answer), check, current };

  const filled = slottedChannels(person).length - supersededBy(person, answer.given).length + 1;
  const told = [note(phrase("INCARNATE.channel.slot", { name, filled, slots: slotsOf(person) }))];
  return {
    ...joined(room, tried, { parts: told }, openChannel(person, current, table.now), yoking, answer),
    check,
    current,
  };
}

export function* channel(person: Person, action: ChannelAction, table: IncarnateTable): Rolling<Outcome> {
  const drawn = yield* drawOn(person, action, action, table);
  const provident = providentOf(person, action.life, table);
  const title = phrase("INCARNATE.channel.title", { name: offeredAs(provident, action.slug).name });
  return outcomeFor(person, { title, subtitle: provident.name, img: provident.img }, drawn);
}

export function* surge(person: Person, action: SurgeAction, table: IncarnateTable): Rolling<Outcome> {
  const { life, slug } = action;
  return outcomeFor(
    person,
    { title: phrase("INCARNATE.mark.surge"), img: ICONS.channel },
    yield* upheave(person, "surge", { life, slug }, table),
  );
}

/** The Will check that opens a lapsed Channel again, for as long as before. */
export function* hold(start: Person, action: HoldAction, table: IncarnateTable): Rolling<Outcome> {
  const { current, until, waived } = action;
  const { life, slug, slot, borrowed } = current.channel;
  if (life && !borrowed) lifeAt(start, life);
  if (!waived) checkMayChannel(start, life);
  if (!waived && table.now > until) throw new Limit("INCARNATE.refusal.tooLate");
  const room = slot ? makeRoom(start, slug, action, table.now) : joined();
  const person = after(start, room.changes);
  const tried = yield* attempt(person, "will", action, table);
  const result = reaches(tried.check.degree)
    ? openChannel(person, current, table.now)
    : { parts: [note(phrase("INCARNATE.channel.slipped"), "bad")] };
  return outcomeFor(
    person,
    { title: phrase("INCARNATE.channel.hold", { name: current.name }), img: current.img },
    joined(room, tried, result),
  );
}
