import { slugOf } from "../../../resolution/character";
import { changesTo } from "../../../resolution/changes";
import { totalOf } from "../../../resolution/check";
import type { Rolling } from "../../../resolution/dice";
import { rollDamage } from "../../../resolution/formula";
import { note, type Outcome } from "../../../resolution/outcome";
import { phrase, Refusal } from "../../../resolution/phrase";
import { specialise } from "../../../resolution/slug";
import { attempt, type CheckChoices } from "./checks";
import { attackModifiers, checkMayAttack, defenceOf } from "./manoeuvres";
import { personAt, profileOf } from "./profile";
import { attributeName } from "./traits";
import { HITS, ofKind, type IncarnateTable, type Person, type Weapon } from "./types";
import { offerDamage, wound } from "./wounds";

export interface AttackAction extends CheckChoices {
  kind: "attack";
  weapon: string;
}

export function weaponOf(person: Person, id: string): Weapon {
  const weapon = ofKind(person.items, "weapon").find(({ _id }) => _id === id);
  if (!weapon) throw new Refusal("INCARNATE.refusal.itemGone", { actor: person.name });
  return weapon;
}

/** A Skill in this very weapon, such as Firearms (Assault Rifle), is used before the general one. */
export function weaponSkill(person: Person, weapon: Weapon): string {
  const { traits } = profileOf(person);
  const { skill } = weapon.system;
  return [specialise(skill, slugOf(weapon)), slugOf(weapon)].find((slug) => traits.get(slug)?.rating) ?? skill;
}

/** The formula for a degree of hit: its own, or the nearest below it. */
export const damageFormula = ({ system: { damage } }: Weapon, hit: (typeof HITS)[number]): string =>
  HITS.slice(0, HITS.indexOf(hit) + 1)
    .map((degree) => damage[degree])
    .findLast(Boolean) ?? "0";

export function* attack(person: Person, action: AttackAction, table: IncarnateTable): Rolling<Outcome> {
  const weapon = weaponOf(person, action.weapon);
  const { ranged } = weapon.system;
  const turn = table.turnOf(person.uuid);
  if (!action.waived) checkMayAttack(person, turn);
  const target = action.target ? personAt(table, action.target) : undefined;
  const against = action.against ?? (target && { name: attributeName("agility"), rating: defenceOf(target, table) });

  const { check, parts, changes } = yield* attempt(person, weaponSkill(person, weapon), { ...action, against }, table, {
    tags: ["attack", ranged ? "ranged-attack" : "close-attack"],
    modifiers: attackModifiers(turn, ranged),
  });
  const outcome: Outcome = {
    title: weapon.name,
    subtitle: target ? phrase("INCARNATE.attack.at", { target: target.name }) : phrase("INCARNATE.attack.label"),
    img: weapon.img,
    parts,
    changes: changesTo(person, changes),
  };
  if (check.degree === "botch") parts.push(note(phrase("INCARNATE.attack.botch"), "bad"));
  if (check.degree === "fail" || check.degree === "botch") return outcome;

  const terms = [yield* rollDamage(damageFormula(weapon, check.degree))];
  const { damageModifier } = profileOf(person);
  if (!ranged && damageModifier) terms.push({ source: attributeName("strength"), value: damageModifier });
  if (target) {
    const { sum, changes: wounds } = wound(target, terms, "attack");
    parts.push(sum);
    outcome.changes.push(...changesTo(target, wounds));
  } else {
    const points = Math.max(0, totalOf(terms));
    parts.push(
      { kind: "sum", label: phrase("INCARNATE.damage.beforeArmour"), terms, total: points },
      offerDamage(`${points}`, "attack"),
    );
  }
  return outcome;
}
