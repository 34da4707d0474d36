// The irregular things that a rule entry can select by name. No code looks at an Item's name or slug.
import type { Modifier, Situation } from "../../../resolution/check";
import type { Bands } from "../../../resolution/percentile";
import { rememberedFilter } from "../../../resolution/remembering";
import type { ActiveRule, Behaviours } from "../../../resolution/rule-entries";

const BENDS = new Map<string, Bands>([
  ["double-feat", { doubleFeat: true }],
  ["double-botch", { doubleBotch: true }],
  ["force-feat", { forced: "feat" }],
  ["force-fail", { forced: "fail" }],
  ["force-botch", { forced: "botch" }],
  ["downgrade", { downgraded: true }],
]);

const STANDALONE = [
  // Learning
  "no-limit",
  "starting-cap",
  "dabbler",
  "talent",
  "coordinator",
  // After a roll
  "reroll",
  "reroll-any",
  "jinx",
  // The body
  "deaths-door",
  "exhausting",
  "waking",
  // Channel
  "no-channel",
  "extended",
  "truncated",
  "sunder",
  "muddled",
  "withdrawal",
  "twin",
  "visible-chroma",
  "hidden-chroma",
  "horrid",
  "decoupled-yoke",
  "weighty-yoke",
  "no-yoke",
  "no-surge",
  "surge-shield",
  "possession-resistance",
  "no-possession",
  "blackout",
  // Balance
  "reprieve",
  "reprieve-once",
  "no-stigma",
  "fermata",
  "fermata-once",
  "no-sigil",
  "locked-balance",
  // Rapport
  "blocked",
  "false-life",
  "ornery",
  "studious",
  "intruder",
  "incarnate-life",
  "self-aware",
] as const;

export type Behaviour = (typeof STANDALONE)[number];

export const BEHAVIOURS: Behaviours = {
  check: [...BENDS.keys(), "ignore-penalty", "on-others"],
  rating: ["lasting", "at-least", "at-most"],
  price: ["knack", "no-knack"],
  require: [],
  exclude: [],
  offer: ["secret", "ends"],
  activation: ["channelling", "cheat-death"],
  behaviour: STANDALONE,
};

/** Whether an entry holds where this past life is concerned. One with no bond holds for them all. */
export const concerns = ({ source: { bond } }: ActiveRule, life: string): boolean => !bond || bond === life;

const ofBehaviour = rememberedFilter<ActiveRule>();

export const rulesWith = (rules: readonly ActiveRule[], behaviour: Behaviour, life?: string): ActiveRule[] =>
  ofBehaviour(rules, behaviour, (entry) => entry.behaviour === behaviour).filter(
    (entry) => life === undefined || concerns(entry, life),
  );

export const ruleWith = (rules: readonly ActiveRule[], behaviour: Behaviour, life?: string): ActiveRule | undefined =>
  rulesWith(rules, behaviour, life)[0];

export function modifierOf({ source, value, behaviour }: ActiveRule): Modifier {
  const bands = BENDS.get(behaviour);
  return bands ? { source: source.name, value, bands } : { source: source.name, value };
}

export const situationOf = (entry: ActiveRule, ticks: Record<string, number> = {}): Situation => ({
  ...modifierOf(entry),
  id: entry.id,
  when: entry.situation,
  times: entry.times,
  ticked: Math.min(ticks[entry.id] ?? 0, entry.times),
});
