import { totalOf, type Modifier } from "../../../resolution/check";
import type { Rolling } from "../../../resolution/dice";
import { lasting } from "../../../resolution/effects";
import type { Action } from "../../../resolution/outcome";
import { Limit, phrase } from "../../../resolution/phrase";
import { blankResult, blankStep, type Procedure } from "../../../resolution/procedure";
import { rule } from "../../../resolution/rule-entries";
import type { Turn } from "../../../resolution/table";
import type { Initiative, Rulebook } from "../../../resolution/rulebook";
import { ICONS } from "./icons";
import { effect, type Heading, type Play } from "./play";
import { term } from "./pools";
import type { PowerChoices } from "./powers";
import { adjustments, profileOf } from "./profile";
import { TURN } from "./tables";
import type { ItemData, OrpheusTable, Soul } from "./types";
import { spendWillpower } from "./vitality";
import type { StepBehaviour } from "./vocabulary";

type Weapon = Pick<ItemData["weapon"], "skill" | "bonus" | "severity" | "again" | "burst">;

export const FISTS: Weapon = { skill: "brawl", bonus: 0, severity: "bashing", again: 10, burst: 0 };
const STRIKE = "strike";

/** An attack with a weapon is a procedure of one step, run as a Horror's is. */
export function procedureOf({ skill, bonus, severity, again, burst }: Weapon): Procedure {
  const inReach = skill === "brawl" || skill === "weaponry";
  const behaviours: (StepBehaviour | false)[] = [
    "attack",
    inReach && "close",
    skill !== "firearms" && "defended",
    burst > 0 && "bursts",
    again < 10 && (again === 9 ? "nine-again" : "eight-again"),
  ];
  const step = {
    ...blankStep(1),
    traits: [inReach ? "strength" : "dexterity", skill],
    modifier: bonus,
    behaviours: behaviours.filter((each) => each !== false),
  };
  const damage = { ...blankResult(STRIKE), on: ["success"], who: "target", kind: severity, plus: "successes" };
  return { steps: { [STRIKE]: step }, results: { damage }, rules: {} };
}

/** What Defense is multiplied by: more than 1 for someone who is dodging. */
export const dodgeOf = ({ table }: Play, soul: Soul): number =>
  profileOf(soul).has("triple-dodge") ? 3 : table.turnOf(soul.uuid)?.spent.includes("dodge") ? 2 : 1;

/** Each earlier attack in a fight's turn wears Defense down by one. */
function defenseOf(play: Play, target: Soul): number {
  const { table } = play;
  const { defense, rules } = profileOf(target);
  const aimedAtThem = ({ attacks, target: one, targets = [one ?? ""] }: Action & PowerChoices) =>
    attacks && targets.includes(target.uuid);
  const earlier = table.turnOf(target.uuid)
    ? table.deeds().filter(({ worldTime, action }) => worldTime === table.now && aimedAtThem(action))
    : [];
  return Math.max(0, defense * dodgeOf(play, target) + totalOf(adjustments(0, "guard", rules)) - earlier.length);
}

/** What a target takes off an attack. Gunfire and the like meet armour alone. */
export function protection(play: Play, target: Soul, defended: boolean, pierced: number): Modifier[] {
  return [
    term("defense", defended ? -defenseOf(play, target) : 0),
    term("armour", -Math.max(0, profileOf(target).armour - pierced)),
  ];
}

/** Spends Willpower on Defense for a turn, or on whatever trait resists. */
export interface BraceAction extends Action {
  kind: "brace";
  resists?: boolean;
}

export function brace(play: Play, { resists }: BraceAction): Heading {
  const raised = resists ? "resistance" : "guard";
  const title = phrase(`INCARNATE.orpheus.fight.${raised}`);
  spendWillpower(play);
  const rules = { braced: rule({ kind: "rating", targets: [raised], value: 2 }) };
  play.change(play.self, effect(title, ICONS.armour, { ...lasting(TURN, play.table.now), rules }));
  return { title, img: ICONS.armour };
}

/** The die is rolled once for the whole fight, and the modifier is read afresh each turn. */
export function* initiative(soul: Soul, { now }: OrpheusTable, last?: Turn): Rolling<Initiative> {
  const [die = 0] = last ? [last.die] : yield { count: 1, faces: 10 };
  const effects = soul.effects.filter(({ system: { ends, dueAt } }) => ends !== "time" || (dueAt ?? 0) > now);
  const total = die + profileOf({ ...soul, effects }).initiative;
  return { die, kept: !!last, line: { kind: "line", label: soul.name, die: total } };
}

export const turnView: Rulebook["turnView"] = ({ spent }) => ({
  summary: spent.length ? phrase("INCARNATE.orpheus.fight.dodging") : "",
  extraAction: false,
  manoeuvres: [
    { name: "dodge", label: phrase("INCARNATE.orpheus.fight.dodge"), icon: "person-running", times: spent.length },
  ],
});

export const checkManoeuvre: Rulebook["checkManoeuvre"] = (_soul, { spent }) => {
  if (spent.length) throw new Limit("INCARNATE.refusal.onceARound");
};
