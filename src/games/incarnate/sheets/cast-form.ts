import { knownActors } from "../../../core/actors";
import { actorOptions, wordedOptions, type Form } from "../../../core/ui/form";
import { apparent } from "../../../resolution/character";
import { phrase } from "../../../resolution/phrase";
import { castOf, questionsOf, riteOf, type CastAction } from "../rules/casting";
import { isBlocked, offeredBy, providentOf } from "../rules/channel";
import { livesOf } from "../rules/personas";
import { isPerson } from "../rules/profile";
import { chanceOfCast } from "../rules/rituals";
import { marksOf } from "../rules/thema";
import { HITS, type IncarnateTable, type Person } from "../rules/types";

const CROWD = { min: 0, max: 100 };

const named = (items: { _id: string; name: string }[]) => items.map(({ _id, name }) => ({ value: _id, label: name }));

function askLife(
  form: Form,
  subject: Person,
  wantsTrait: boolean,
  throughBlock: boolean,
  table: IncarnateTable,
): Pick<CastAction, "life" | "trait"> {
  const lives = livesOf(subject);
  const usual = lives.find(({ _id }) => isBlocked(subject, _id) === throughBlock) ?? lives[0];
  if (!usual) return {};
  const life = form.select("life", phrase("TYPES.Item.incarnate-life"), named(lives), usual._id);
  const traits = offeredBy(providentOf(subject, life, table)).map(({ slug, name }) => ({ value: slug, label: name }));
  return {
    life,
    trait: wantsTrait ? form.select("trait", phrase("INCARNATE.ritual.trait"), traits, "will") : undefined,
  };
}

/** Who and what a ritual is performed with, and the chance that it then works. */
export function castForm(form: Form, caster: Person, given: CastAction, table: IncarnateTable): CastAction {
  const rite = riteOf(caster, given);
  const asks = questionsOf(rite);
  const action = { ...given };
  const people = knownActors().filter(isPerson);
  const others = people.filter(({ uuid }) => uuid !== caster.uuid);
  if (rite.target !== "none") {
    const usual = given.target || (rite.target === "other" && others[0]?.uuid) || caster.uuid;
    action.target = form.select("target", phrase("INCARNATE.attack.target"), actorOptions(people), usual, {
      wide: true,
    });
  }
  const whole = rite.target !== "none" && action.target ? table.character(action.target) : caster;
  const subject = game.user.isGM ? whole : apparent(whole);
  if (asks.life && !asks.evicts)
    Object.assign(
      action,
      askLife(
        form,
        subject,
        asks.trait,
        asks.channelling.some((step) => step.behaviours.includes("through-block")),
        table,
      ),
    );
  const stigmata = asks.mark ? named(marksOf(subject, "stigma")) : [];
  if (stigmata[0])
    action.mark = form.select("mark", phrase("INCARNATE.mark.stigma"), stigmata, stigmata[0].value, { wide: true });
  if (asks.needs)
    action.needs = form.select(
      "needs",
      phrase("INCARNATE.step.needed"),
      wordedOptions("INCARNATE.degree", HITS),
      "basic",
      { wide: true },
    );
  if (asks.willing)
    action.willing = form.checkbox("willing", phrase("INCARNATE.ritual.willing"), false, { wide: true });
  if (asks.built) action.built = form.checkbox("built", phrase("INCARNATE.ritual.built"), false, { wide: true });
  if (asks.vote) {
    action.supporters = form.number("supporters", phrase("INCARNATE.ritual.supporters"), CROWD, 1);
    action.opponents = form.number("opponents", phrase("INCARNATE.ritual.opponents"), CROWD, 0);
  }
  if (rite.helpers) {
    form.heading(phrase("INCARNATE.ritual.helpers", { helpers: rite.helpers }));
    const helpers = actorOptions(others.filter(({ uuid }) => uuid !== subject.uuid)).filter(({ value, label }) =>
      form.checkbox(value, label),
    );
    action.helpers = helpers.map(({ value }) => value);
    action.extras = form.number(
      "extras",
      phrase("INCARNATE.ritual.extras"),
      CROWD,
      Math.max(0, rite.helpers - helpers.length),
      { wide: true },
    );
  }
  // The GM is asked about a limit once the dialog is done; a player is told of it here.
  const cast = castOf(caster, { ...action, waived: game.user.isGM }, table);
  form.summary = asks.steps.length
    ? phrase("INCARNATE.ritual.chance", { percent: chanceOfCast(cast, table) })
    : phrase("INCARNATE.ritual.blank");
  return action;
}
