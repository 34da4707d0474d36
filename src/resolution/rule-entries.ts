import type { Modifier, Situation } from "./check";

export const RULE_KINDS = ["check", "rating"] as const;

/** One plain statement of what a Feature or a timed effect does. */
export interface RuleEntry {
  kind: string;
  /** Slugs, or words for groups of them such as `all` and `agility-skills`. `chosen` is the item's own choice. */
  targets: string[];
  except: string[];
  value: number;
  perLevel: boolean;
  /** Blank if the entry always holds. */
  situation: string;
  /** How many times over the situation can count. */
  times: number;
}

export type Rules = Record<string, RuleEntry>;

export const rule = (entry: Partial<RuleEntry>): RuleEntry => ({
  kind: "check",
  targets: [],
  except: [],
  value: 0,
  perLevel: false,
  situation: "",
  times: 1,
  ...entry,
});

/** Whatever carries rule entries. */
export interface RuleSource {
  id: string;
  name: string;
  rules: Rules;
  level?: number;
  chosen?: string;
}

/** A rule entry in force, with its level and choice worked in. */
export interface ActiveRule extends RuleEntry {
  id: string;
  source: RuleSource;
}

export function activeRules(source: RuleSource): ActiveRule[] {
  const choose = (targets: string[]) => targets.map((target) => (target === "chosen" ? (source.chosen ?? "") : target));
  return Object.entries(source.rules).map(([key, entry]) => ({
    ...entry,
    id: `${source.id}-${key}`,
    source,
    targets: choose(entry.targets),
    except: choose(entry.except),
    value: entry.value * (entry.perLevel ? (source.level ?? 1) : 1),
  }));
}

export const touches = ({ targets, except }: RuleEntry, tags: readonly string[]): boolean =>
  targets.some((target) => tags.includes(target)) && !except.some((target) => tags.includes(target));

export const rulesFor = (rules: readonly ActiveRule[], kind: string, tags: readonly string[]): ActiveRule[] =>
  rules.filter((entry) => entry.kind === kind && touches(entry, tags));

export const standingModifiers = (rules: readonly ActiveRule[]): Modifier[] =>
  rules.filter(({ situation }) => !situation).map(({ source, value }) => ({ source: source.name, value }));

export const situationsOf = (rules: readonly ActiveRule[], ticks: Record<string, number> = {}): Situation[] =>
  rules
    .filter(({ situation }) => situation)
    .map(({ id, source, situation, value, times }) => ({
      id,
      source: source.name,
      when: situation,
      value,
      times,
      ticked: Math.min(ticks[id] ?? 0, times),
    }));
