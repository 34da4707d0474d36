import { previewCheck } from "../../../core/actions/click";
import { findActor } from "../../../core/actors";
import { oddsOf } from "../../../resolution/check";
import type { Choice } from "../../../resolution/outcome";
import { chanceOf } from "../../../resolution/percentile";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { SECONDS } from "../../../resolution/time";
import { ruleWith } from "../rules/behaviours";
import { isBlocked, offeredBy, providentOf, twinsOf, type Provident } from "../rules/channel";
import { isFalse, livesOf, presentOf, rapportOf } from "../rules/personas";
import { channelsOf, ownRules, profileOf } from "../rules/profile";
import { ratingIn } from "../rules/traits";
import type { Life, Person } from "../rules/types";
import { choice } from "./choices";
import { yearLabel } from "./labels";
import { incarnateTable } from "./people";

const BEST_RATED = 6;

export const channelChoice = (life: string, slug: string, name: Phrase): Choice =>
  choice(phrase("INCARNATE.channel.title", { name }), { kind: "channel", life, slug });

/** What a provident has most to give: the ratings furthest above the Incarnate's own, then its Advantages. */
function bestOf(person: Person, provident: Provident) {
  const { traits } = presentOf(person);
  const offered = offeredBy(provident);
  const gain = ({ slug, rating = 0 }: (typeof offered)[number]) => rating - ratingIn(traits, slug);
  const rated = offered
    .filter((each) => each.rating !== undefined && gain(each) > 0)
    .toSorted((a, b) => gain(b) - gain(a));
  const open = channelsOf(person).map(({ system }) => system.state.channel);
  return [
    ...rated.slice(0, BEST_RATED),
    ...offered.filter(({ rating }) => rating === undefined).slice(0, BEST_RATED),
  ].map(({ slug, name, rating }) => ({
    name,
    rating,
    on: open.some((channel) => channel?.life === provident.id && channel.slug === slug),
    choice: channelChoice(provident.id, slug, name),
  }));
}

/** The chance of channelling a provident, as this viewer would reckon it. */
export function chanceFor(person: Person, id: string): number {
  const check = previewCheck(person, channelChoice(id, "will", "").action);
  return check && !isBlocked(person, id) && !isFalse(person, id) ? chanceOf(oddsOf(check)) : 0;
}

export function lifeOffers(person: Person, { _id: life }: Life) {
  const intrudes = game.user.isGM && ruleWith(ownRules(person), "intruder", life);
  return [
    { choice: choice(phrase("INCARNATE.inquire.label"), { kind: "inquire", life }) },
    ...(intrudes
      ? [{ choice: choice(phrase("INCARNATE.possession.take"), { kind: "possess", life, seconds: SECONDS.day }, true) }]
      : []),
  ];
}

export const rapportLabels = (person: Person, life: Life): Phrase[] => {
  const names = rapportOf(person, life).map(({ name }) => name);
  return names.length ? names : [phrase("INCARNATE.life.normal")];
};

function stopOf(person: Person, provident: Provident) {
  const { id, name, img, life } = provident;
  const years = life
    ? [life.system.born, life.system.died].flatMap((year) => (year === null ? [] : [yearLabel(year)]))
    : [];
  return {
    id,
    name,
    img,
    itemId: life?._id,
    years: life ? years : [phrase("INCARNATE.life.twin")],
    detail: [life?.system.concept, life?.system.tongue].filter(Boolean).join(" · "),
    concealed: life?.system.concealed,
    rapport: life ? rapportLabels(person, life) : [],
    chance: chanceFor(person, id),
    inControl: profileOf(person).possessor === life && !!life,
    traits: bestOf(person, provident),
    offers: life ? lifeOffers(person, life) : [],
  };
}

/** Past lives from the oldest, then any living twin. */
export const timelineOf = (person: Person) =>
  [...livesOf(person).map(({ _id }) => _id), ...twinsOf(person).filter((uuid) => findActor(uuid))].map((id) =>
    stopOf(person, providentOf(person, id, incarnateTable)),
  );
