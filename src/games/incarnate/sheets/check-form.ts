import { knownActors, targetedActors } from "../../../core/actors";
import { askTicks } from "../../../core/ui/ticks";
import { actorOptions, NONE, wordedOptions, type Form } from "../../../core/ui/form";
import { say } from "../../../core/words";
import { apparent } from "../../../resolution/character";
import { MODIFIER_RANGE, wholeNumber } from "../../../resolution/numbers";
import { phrase } from "../../../resolution/phrase";
import { footingOf, skillEntry, trainedTrait, UNTRAINED_PENALTY } from "../rules/footing";
import { helperOf, type CheckChoices, type Rated } from "../rules/checks";
import { balanceOf, isPerson, profileOf } from "../rules/profile";
import type { IncarnateAction } from "../rules/rulebook";
import { ATTRIBUTES, MODIFIED_RANGE, type IncarnateTable, type Person } from "../rules/types";

const MOST_HELPERS = { min: 0, max: 50 };

/** The target's traits. Their Skills are their own business, unless this user may read their sheet. */
function targetTraits(table: IncarnateTable): { value: string; label: string; rating: number }[] {
  const actor = targetedActors().find(isPerson);
  if (!actor) return [];
  const target = apparent(table.character(actor.uuid));
  const open = actor.testUserPermission(game.user, "OBSERVER");
  const traits = [...profileOf(target).traits.values()].filter(({ kind }) => open || kind === "attribute");
  return traits.map(({ slug, name, rating }) => ({
    value: slug,
    label: say(phrase("INCARNATE.check.traitOf", { actor: target.name, name })),
    rating,
  }));
}

function askRated(
  form: Form,
  name: "against" | "support",
  given: Rated | undefined,
  table: IncarnateTable,
): Rated | undefined {
  const traits = targetTraits(table);
  const slug = traits.length
    ? form.select(`${name}Trait`, phrase(`INCARNATE.check.from.${name}`), [NONE, ...traits], "")
    : "";
  const trait = traits.find(({ value }) => value === slug);
  const usual = trait ? { rating: trait.rating, name: trait.label } : given;
  // Named after the trait, so that picking another refills it.
  const rating = form.optionalNumber(name + slug, phrase(`INCARNATE.check.${name}`), MODIFIED_RANGE, usual?.rating);
  return rating === undefined ? undefined : rating === usual?.rating ? usual : { rating };
}

function askHelpers(form: Form, person: Person, slug: string, given: Rated[], table: IncarnateTable): Rated[] {
  const label = phrase("INCARNATE.check.helpers");
  const read = (typed: string) => {
    const ratings = typed
      .replace(/\s+%/g, "")
      .split(/[\s,;]+/)
      .filter(Boolean);
    wholeNumber(ratings.length, label, MOST_HELPERS);
    return ratings.map((each) => wholeNumber(each, label, MODIFIED_RANGE));
  };
  const value = given.map(({ rating }) => rating).join(", ");
  const typed = form.parsed(
    { control: "text", name: "helpers", label, value, hint: phrase("INCARNATE.check.helpersHint"), wide: true },
    read,
    [],
  );
  const friends = knownActors().filter(
    (actor) => isPerson(actor) && actor.uuid !== person.uuid && actor.hasPlayerOwner,
  );
  const ticked =
    given.length || slug === "channel"
      ? []
      : friends
          .map(({ uuid }) => table.character(uuid))
          .filter(
            (friend) =>
              canTry(friend, slug, table) &&
              form.checkbox(friend.uuid, phrase("INCARNATE.check.helps", { name: friend.name })),
          );
  return [
    ...typed.map((rating, index) => (given[index]?.rating === rating ? given[index] : { rating })),
    ...ticked.map((friend) => helperOf(friend, slug, table)),
  ];
}

const canTry = (person: Person, slug: string, table: IncarnateTable): boolean =>
  !!(trainedTrait(person, slug, table) ?? skillEntry(person, slug, table));

function askUntrained(form: Form, person: Person, slug: string, table: IncarnateTable): CheckChoices["untrained"] {
  const limit = skillEntry(person, slug, table)?.system.limit;
  if (!limit) return undefined;
  const lacksIt = footingOf(person, slug, table).tags.includes("untrained");
  if (!lacksIt && !form.checkbox("untrained", phrase("INCARNATE.check.useUntrained"), false, { wide: true }))
    return undefined;
  return {
    attribute: form.select(
      "attribute",
      phrase("INCARNATE.check.untrainedOn"),
      wordedOptions("INCARNATE.trait", ATTRIBUTES),
      limit,
    ),
    penalty: form.number(
      "penalty",
      phrase("INCARNATE.check.untrainedPenalty"),
      { min: -200, max: 0 },
      UNTRAINED_PENALTY,
    ),
  };
}

/** The roll dialog. */
export function checkForm(
  form: Form,
  person: Person,
  given: IncarnateAction & CheckChoices,
  table: IncarnateTable,
): IncarnateAction {
  const action = { ...given };
  if (action.kind === "attack") {
    const targets = actorOptions(knownActors().filter((actor) => isPerson(actor) && actor.uuid !== person.uuid));
    action.target = form.select("target", phrase("INCARNATE.attack.target"), [NONE, ...targets], given.target ?? "", {
      wide: true,
    });
  }
  action.modifier = form.optionalNumber(
    "modifier",
    phrase("INCARNATE.check.modifier"),
    MODIFIER_RANGE,
    given.modifier,
    { wide: true },
  );
  if (action.kind === "attack" && !action.target) {
    const rating = form.optionalNumber("against", phrase("INCARNATE.attack.agility"), MODIFIED_RANGE, undefined, {
      wide: true,
    });
    action.against = rating === undefined ? undefined : { rating };
  }
  if (action.kind === "check") {
    action.against = askRated(form, "against", given.against, table);
    action.support = askRated(form, "support", given.support, table);
    action.helpers = askHelpers(form, person, action.slug, given.helpers ?? [], table);
    action.untrained = askUntrained(form, person, action.slug, table);
  }
  if (person.type === "incarnate") {
    action.testBalance = form.checkbox(
      "testBalance",
      phrase("INCARNATE.balance.test", { balance: balanceOf(person).balance }),
      false,
      { wide: true },
    );
  }
  action.ticks = askTicks(form, person, action);
  return action;
}
