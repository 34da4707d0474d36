import { knownActors } from "../../../core/actors";
import { actorOptions, wordedOptions, type Form } from "../../../core/ui/form";
import { askSpan } from "../../../core/ui/span-field";
import { apparent } from "../../../resolution/character";
import type { Upshot } from "../../../resolution/outcome";
import { phrase } from "../../../resolution/phrase";
import { AWARDS, closeSession, proposedAward } from "../rules/awards";
import type { ShiftAction } from "../rules/balance";
import { nextStep, type BuyAction, type TransferAction } from "../rules/experience";
import { livesOf, personaOf } from "../rules/personas";
import { isPerson } from "../rules/profile";
import type { IncarnateAction } from "../rules/rulebook";
import { ofKind, ROLES, type IncarnateTable, type Person } from "../rules/types";
import { castForm } from "./cast-form";
import { checkForm } from "./check-form";
import { priceLabel } from "./labels";

const POINTS = { min: -1000, max: 1000 };

const askReason = (form: Form): string => form.requiredText("reason", phrase("INCARNATE.ledger.reason"));

function askOther(form: Form, person: Person, { target }: IncarnateAction): string {
  const others = actorOptions(knownActors().filter((actor) => isPerson(actor) && actor.uuid !== person.uuid));
  return form.select("target", phrase("INCARNATE.attack.target"), others, target || (others[0]?.value ?? ""), {
    wide: true,
  });
}

function shiftForm(form: Form, person: Person, given: ShiftAction): ShiftAction {
  const role = form.select(
    "role",
    phrase("INCARNATE.balance.act"),
    wordedOptions("INCARNATE.role", ROLES),
    given.points < 0 ? "frailty" : "destiny",
  );
  const points = form.number(
    "points",
    phrase("INCARNATE.balance.points"),
    { min: 1, max: 100 },
    Math.abs(given.points),
    { hint: phrase("INCARNATE.balance.pointsHint") },
  );
  const [concordance] = ofKind(person.items, "concordance").filter(({ system }) => system.role === role);
  const reason = form.requiredText("reason", phrase("INCARNATE.ledger.reason"), concordance?.name);
  return { ...given, points: role === "frailty" ? -points : points, reason };
}

function buyForm(form: Form, person: Person, given: BuyAction): BuyAction {
  const traits = [...personaOf(person, given.life).traits.values()].filter(({ kind }) => kind !== "talent");
  const options = traits.map(({ slug, name, bought }) => ({
    value: slug,
    label: phrase("INCARNATE.check.rated", { name, rating: bought }),
  }));
  const slug = form.select("slug", phrase("INCARNATE.request.trait"), options, "strength", { wide: true });
  const trait = traits.find((each) => each.slug === slug);
  form.summary = trait && priceLabel(nextStep(person, given.life, trait, {}).price);
  return { ...given, slug };
}

function transferForm(form: Form, person: Person, given: TransferAction): TransferAction {
  const lives = livesOf(person).map(({ _id, name }) => ({ value: _id, label: name }));
  const life = form.select("life", phrase("TYPES.Item.incarnate-life"), lives, given.life);
  const points = form.number("points", phrase("INCARNATE.points.budget"), { ...POINTS, min: 1 }, given.points);
  form.summary = phrase("INCARNATE.ledger.transferred", {
    points,
    doubled: 2 * points,
    life: lives.find(({ value }) => value === life)?.label ?? "",
  });
  return { ...given, life, points };
}

/** The dialog for each action that has one. */
export function actionForm(form: Form, whole: Person, action: IncarnateAction, table: IncarnateTable): IncarnateAction {
  const person = game.user.isGM ? whole : apparent(whole);
  switch (action.kind) {
    case "cast":
      return castForm(form, whole, action, table);
    case "shift":
      return shiftForm(form, person, action);
    case "buy":
      return buyForm(form, person, action);
    case "transfer":
      return transferForm(form, person, action);
    case "award":
      return {
        ...action,
        points: form.number("points", phrase("INCARNATE.points.budget"), POINTS, action.points, { wide: true }),
        reason: askReason(form),
      };
    case "possess":
      return { ...action, seconds: askSpan(form, action.seconds) };
    case "hand":
      return { ...action, target: askOther(form, person, action) };
    case "chroma":
      return checkForm(form, whole, { ...action, target: askOther(form, person, action) }, table);
    default:
      return checkForm(form, whole, action, table);
  }
}

/** One character's part of the dialog that ends a game session, filled in from the logs. */
export function awardForm(form: Form, person: Person, table: IncarnateTable): Upshot {
  const { base, frailty, channelled } = proposedAward(person, table);
  const source = (kind: string) => phrase(`INCARNATE.ledger.awards.${kind}`);
  const number = (kind: string, usual: number) => ({
    source: source(kind),
    value: form.number(`${person.uuid}-${kind}`, source(kind), { ...POINTS, min: 0 }, usual),
  });
  const tick = (kind: "channel" | "achievement", usual: boolean) => {
    const label = phrase("INCARNATE.check.modified", { name: source(kind), modifier: `+${AWARDS[kind]}` });
    return { source: source(kind), value: form.checkbox(`${person.uuid}-${kind}`, label, usual) ? AWARDS[kind] : 0 };
  };
  form.heading(person.name);
  return closeSession(
    person,
    [number("base", base), number("frailty", frailty), tick("channel", channelled), tick("achievement", false)],
    table,
  );
}
