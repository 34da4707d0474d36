import { totalOf, type Modifier, type Situation } from "../../../resolution/check";
import { phrase } from "../../../resolution/phrase";
import { isFalse, presentOf, trueLives } from "./personas";
import { ownRules } from "./profile";
import { adjusted } from "./traits";
import { ofKind, type ItemOf, type Person } from "./types";

export const marksOf = (person: Person, kind: ItemOf<"mark">["system"]["kind"]): ItemOf<"mark">[] =>
  ofKind(presentOf(person).items, "mark").filter(({ system }) => system.kind === kind);

/** How many Sigils or Stigmata come from where: those earned in play, and those bought as a Feature. */
export const marksBorne = (person: Person, kind: "sigil" | "stigma"): Modifier[] => [
  ...marksOf(person, kind).map(({ name }) => ({ source: name, value: 1 })),
  ...adjusted(0, [kind === "sigil" ? "sigils" : "stigmata"], ownRules(person)).adjustments,
];

/** Each part of a Thema rating, the base first. */
export function themaParts(person: Person): Modifier[] {
  const count = Math.max(1, trueLives(person).length);
  const real = ownRules(person).filter(({ source: { bond } }) => !bond || !isFalse(person, bond));
  return [
    { source: phrase("INCARNATE.thema.base"), value: 30 },
    { source: phrase("INCARNATE.thema.lives", { count }), value: 10 * (count - 2) },
    ...marksBorne(person, "sigil").map(({ source, value }) => ({ source, value: 10 * value })),
    ...marksBorne(person, "stigma").map(({ source, value }) => ({ source, value: -10 * value })),
    ...adjusted(0, ["thema"], real).adjustments,
  ];
}

export const themaOf = (person: Person): number => totalOf(themaParts(person));

const STRENGTHS = { legendary: 150, blinding: 100, superb: 80, high: 70, above: 60, average: 50, weak: 40, faint: 20 };

/** The word for the highest step that a Thema reaches. */
export const themaStrength = (thema: number): string =>
  Object.entries(STRENGTHS).find(([, step]) => thema >= step)?.[0] ?? "imperceptible";

export const BLINDING = STRENGTHS.blinding;

/** A strong Thema impresses the Incarnates who know of it. */
export function renownOf(person: Person, ticks: Record<string, number> = {}): Situation[] {
  const value = Math.min(20, 5 * (Math.floor(themaOf(person) / 10) - 6));
  const situation = {
    id: "thema",
    source: phrase("INCARNATE.target.thema"),
    when: phrase("INCARNATE.thema.known"),
    times: 1,
  };
  return value > 0 ? [{ ...situation, value, ticked: ticks.thema ? 1 : 0 }] : [];
}
