import { wordedOptions, type Form, type Option } from "../../../core/ui/form";
import { byName } from "../../../core/words";
import { apparent } from "../../../resolution/character";
import { phrase, Refusal } from "../../../resolution/phrase";
import type { Picks } from "../../../resolution/rulebook";
import { acquire, having, heldCopy, holdsAlready, placed, NEW_SKILL, nextLevel, openRole } from "../rules/acquire";
import { ALL_SKILLS, hasLevels, isBonded, optionGroups, pickedOptions } from "../rules/features";
import { lifeOfItem, livesOf, personaOf } from "../rules/personas";
import { pointsOf } from "../rules/points";
import { skillName, skillSlug } from "../rules/traits";
import { ofKind, RATING_RANGE, ROLES } from "../rules/types";
import type { Feature, FeatureData, IncarnateItem, IncarnateTable, Person, Skill } from "../rules/types";
import { levelLabel, levelOptions, priceLabel } from "./labels";

/** The Skills that a Feature can be taken for: the character's own first. */
export function skillOptions({ allSkillsCost }: FeatureData, own: IncarnateItem[], table: IncarnateTable): Option[] {
  const named = (items: IncarnateItem[]) =>
    ofKind(items, "skill")
      // A Feature is for one language, not for them all.
      .filter(({ system }) => !system.specialised || system.specialisation)
      .map((skill) => ({ value: skillSlug(skill), label: skillName(skill) }))
      .toSorted((a, b) => byName(a.label, b.label));
  const all = allSkillsCost ? [{ value: ALL_SKILLS, label: phrase("INCARNATE.target.skills") }] : [];
  const skills = new Map([...named(own), ...named(table.catalogue())].map((option) => [option.value, option]));
  return [...all, ...skills.values()];
}

function askSubject(form: Form, person: Person, { system }: Feature, table: IncarnateTable): string {
  if (system.subject === "none") return "";
  const label = system.subjectLabel || phrase(`INCARNATE.feature.subjects.${system.subject}`);
  if (system.subject === "text") return form.requiredText("choice", label, system.choice);
  const options = skillOptions(system, personaOf(person, system.life || system.bond).items, table);
  const usual = system.choice || options.find(({ value }) => value !== ALL_SKILLS)?.value;
  return form.select("choice", label, options, usual ?? "", { wide: true });
}

function askFeature(form: Form, person: Person, feature: Feature, table: IncarnateTable): Picks {
  // A Feature that is taken once keeps the choices that it was taken with.
  const { system } = (!feature.system.repeatable && heldCopy(person, feature)) || feature;
  const fresh = system === feature.system;
  const usual = pickedOptions(system).map(({ slug }) => slug);
  const options = optionGroups(system).map(([group, choices], index) => {
    const offered = choices.map(({ slug, label }) => ({ value: slug, label }));
    return fresh ? form.select(`option${index}`, group, offered, usual[index] ?? "") : (usual[index] ?? "");
  });
  const choice = fresh ? askSubject(form, person, feature, table) : system.choice;
  const held = heldCopy(person, { ...feature, system: { ...system, picks: options, choice } });
  const { minLevel: min, maxLevel: max } = system;
  const level = held ? nextLevel(held) : Math.max(system.level, min);
  if (!hasLevels(system) || (!fresh && (level > max || level < min))) return { options, choice };

  if (held)
    form.note(phrase("INCARNATE.feature.held", { actor: person.name, level: levelLabel(system, held.system.level) }));
  const label = phrase(`INCARNATE.feature.pricings.${system.pricing}`);
  return {
    options,
    choice,
    level:
      system.pricing === "levels"
        ? form.select("level", label, levelOptions(system), level)
        : form.number("level", label, { min, max }, level, { hint: `${min}–${max}` }),
  };
}

function askSkill(form: Form, person: Person, skill: Skill, given: Picks): Picks {
  const { specialised, specialisation, rating } = skill.system;
  const usual = given.choice ?? specialisation;
  const wanted = specialised || usual !== "";
  if (!wanted && personaOf(person, skill.system.life).traits.has(skillSlug(skill))) return {};
  const choice = wanted ? form.requiredText("choice", phrase("INCARNATE.skill.specialisation"), usual) : undefined;
  return { choice, level: form.number("level", phrase("INCARNATE.skill.rating"), RATING_RANGE, rating || NEW_SKILL) };
}

/** Which past life a Feature is about. The GM may keep Rapport from the player. */
function askBond(form: Form, person: Person, { within }: Picks): Picks {
  const lives = livesOf(game.user.isGM ? person : apparent(person)).map(({ _id, name }) => ({
    value: _id,
    label: name,
  }));
  if (!lives[0]) throw new Refusal("INCARNATE.problem.noLives");
  return {
    within: within ?? form.select("within", phrase("TYPES.Item.incarnate-life"), lives, lives[0].value, { wide: true }),
    concealed: game.user.isGM && form.checkbox("concealed", phrase("INCARNATE.entry.concealed"), false, { wide: true }),
  };
}

function askPicks(form: Form, person: Person, entry: IncarnateItem, given: Picks, table: IncarnateTable): Picks {
  if (entry.type === "incarnate-skill") return askSkill(form, person, entry, given);
  if (entry.type === "incarnate-feature") return askFeature(form, person, entry, table);
  if (entry.type !== "incarnate-concordance" || holdsAlready(person, entry)) return {};
  return {
    choice: form.select(
      "role",
      phrase("INCARNATE.role.label"),
      wordedOptions("INCARNATE.role", ROLES),
      openRole(person),
    ),
  };
}

/** The dialog of a drop: its life, level, side or choice, and the price that they come to. */
export function picksForm(
  form: Form,
  person: Person,
  entry: IncarnateItem,
  given: Picks,
  table: IncarnateTable,
): Picks {
  const bonded = entry.type === "incarnate-feature" && isBonded(entry.system);
  const where = bonded ? askBond(form, person, given) : given;
  const picks = { ...where, ...askPicks(form, person, placed(person, entry, where), given, table) };
  const acquired = acquire(person, { ...entry, _id: "new" }, picks, table);
  const account = lifeOfItem(acquired.item);
  const [before, after] = [pointsOf(apparent(person), account), pointsOf(apparent(having(person, acquired)), account)];
  const price = acquired.purchase ? -acquired.purchase.points : after.spent - before.spent;
  form.summary = phrase("INCARNATE.points.leaving", { price: priceLabel(price), left: before.left - price });
  return picks;
}
