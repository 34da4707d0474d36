import type { Modifier } from "../../../resolution/check";
import type { Degree } from "../../../resolution/percentile";
import { Limit, phrase } from "../../../resolution/phrase";
import type { TurnView } from "../../../resolution/rulebook";
import type { Turn } from "../../../resolution/table";
import { profileOf } from "./profile";
import { adjusted, ratingIn } from "./traits";
import type { IncarnateTable, Person } from "./types";

/** The miscellaneous actions that each degree of initiative allows. */
const ALLOWED: Record<Degree, number> = { feat: 3, excellent: 3, good: 2, basic: 1, fail: 0, botch: 0 };

/** How many miscellaneous actions each manoeuvre takes, and whether it can be made again. */
const MANOEUVRES = {
  move: { cost: 1, repeats: true, icon: "person-running" },
  metre: { cost: 0, repeats: true, icon: "shoe-prints" },
  draw: { cost: 1, repeats: true, icon: "hand" },
  reload: { cost: 1, repeats: true, icon: "rotate" },
  aim: { cost: 1, repeats: false, icon: "crosshairs" },
  delay: { cost: 1, repeats: false, icon: "hourglass-half" },
  defend: { cost: 1, repeats: false, icon: "shield-halved" },
  channel: { cost: 1, repeats: true, icon: "hurricane" },
  other: { cost: 1, repeats: true, icon: "ellipsis" },
  forgo: { cost: -2, repeats: false, icon: "ban" },
};
type Manoeuvre = keyof typeof MANOEUVRES;

const isManoeuvre = (name: string): name is Manoeuvre => Object.hasOwn(MANOEUVRES, name);
const timesMade = (turn: Turn | undefined, name: Manoeuvre): number =>
  turn?.spent.filter((made) => made === name).length ?? 0;

export const actionsLeft = ({ degree = "fail", spent }: Turn): number =>
  spent.filter(isManoeuvre).reduce((left, name) => left - MANOEUVRES[name].cost, ALLOWED[degree]);

const wasAttacked = ({ uuid }: Person, table: IncarnateTable): boolean =>
  table
    .deeds()
    .some(({ action, worldTime }) => worldTime === table.now && action.kind === "attack" && action.target === uuid);

/** Refuses a manoeuvre that this turn does not allow. */
export function checkManoeuvre(person: Person, turn: Turn, name: string, table: IncarnateTable): void {
  const actor = person.name;
  if (turn.degree === "botch") throw new Limit("INCARNATE.refusal.botchedRound", { actor });
  if (!isManoeuvre(name)) return;
  if (!MANOEUVRES[name].repeats && timesMade(turn, name)) throw new Limit("INCARNATE.refusal.onceARound");
  if (MANOEUVRES[name].cost > Math.max(0, actionsLeft(turn))) throw new Limit("INCARNATE.refusal.noActions", { actor });
  if (name === "aim" && wasAttacked(person, table)) throw new Limit("INCARNATE.refusal.aimAttacked", { actor });
}

export function turnView(turn: Turn): TurnView {
  const offered = Object.keys(MANOEUVRES)
    .filter(isManoeuvre)
    .filter((name) => name !== "metre" || timesMade(turn, "move"));
  return {
    summary:
      turn.degree === "botch"
        ? phrase("INCARNATE.turn.botch")
        : phrase("INCARNATE.turn.left", { count: actionsLeft(turn) }),
    extraAction: turn.degree === "feat",
    manoeuvres: offered.map((name) => ({
      name,
      label: phrase(`INCARNATE.manoeuvre.${name}`),
      icon: MANOEUVRES[name].icon,
      times: timesMade(turn, name),
    })),
  };
}

/** What this round's manoeuvres do to an attack. */
export function attackModifiers(turn: Turn | undefined, ranged: boolean): Modifier[] {
  return [
    { source: phrase("INCARNATE.attack.aimed"), value: ranged && timesMade(turn, "aim") ? 10 : 0 },
    { source: phrase("INCARNATE.attack.moved"), value: -5 * timesMade(turn, "metre") },
  ].filter(({ value }) => value);
}

/** Refuses an attack that this turn does not allow. A Feat's extra action outlasts forgoing the first. */
export function checkMayAttack({ name: actor }: Person, turn: Turn | undefined): void {
  if (turn?.degree === "botch") throw new Limit("INCARNATE.refusal.botchedRound", { actor });
  if (timesMade(turn, "forgo") && turn?.degree !== "feat") throw new Limit("INCARNATE.refusal.forgone", { actor });
}

/** The Agility that resists attacks. A Botch on initiative loses its bonus and keeps its penalty. */
export function defenceOf(person: Person, table: IncarnateTable): number {
  const { traits, rules } = profileOf(person);
  const turn = table.turnOf(person.uuid);
  const agility = adjusted(ratingIn(traits, "agility"), ["defence"], rules).rating;
  return turn?.degree === "botch" ? Math.min(agility, 50) : agility + (timesMade(turn, "defend") ? 10 : 0);
}
