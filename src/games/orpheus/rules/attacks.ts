import type { Modifier } from "../../../resolution/check";
import type { Rolling } from "../../../resolution/dice";
import { lasting } from "../../../resolution/effects";
import { Limit, phrase } from "../../../resolution/phrase";
import { blankResult, blankStep, type Procedure } from "../../../resolution/procedure";
import { rule } from "../../../resolution/rule-entries";
import type { Turn } from "../../../resolution/table";
import type { Initiative, Rulebook } from "../../../resolution/rulebook";
import { ICONS } from "./icons";
import { effect, type Heading, type Play } from "./play";
import { term } from "./pools";
import { profileOf } from "./profile";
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

/** Dodging doubles Defense, and each earlier attack in the turn wears it down by one. */
export function defenseOf(play: Play, target: Soul): number {
  const { defense, has } = profileOf(target);
  const dodging = play.table.turnOf(target.uuid)?.spent.includes("dodge");
  const earlier = play
    .thisTurn(target)
    .filter(({ action }) => "attacks" in action && action.attacks && action.target === target.uuid);
  return Math.max(0, defense * (has("triple-dodge") ? 3 : dodging ? 2 : 1) - earlier.length);
}

/** What a target takes off an attack. Gunfire and the like meet armour alone. */
export function protection(play: Play, target: Soul, defended: boolean, pierced: number): Modifier[] {
  return [
    term("defense", defended ? -defenseOf(play, target) : 0),
    term("armour", -Math.max(0, profileOf(target).armour - pierced)),
  ];
}

export function brace(play: Play): Heading {
  const title = phrase("INCARNATE.orpheus.fight.brace");
  spendWillpower(play);
  const rules = {
    defense: rule({ kind: "rating", targets: ["defense"], value: 2 }),
    resistance: rule({ kind: "rating", targets: ["resistance"], value: 2 }),
  };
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
