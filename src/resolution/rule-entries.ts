import { phrase, type Phrase } from "./phrase";
import { rememberedFilter } from "./remembering";

export const RULE_KINDS = [
  "check",
  "rating",
  "price",
  "require",
  "exclude",
  "offer",
  "activation",
  "behaviour",
] as const;
export type RuleKind = (typeof RULE_KINDS)[number];

/** One plain statement of what a Feature or a timed effect does. */
export interface RuleEntry {
  kind: string;
  /** Slugs, or words for groups of them such as `all` and `agility-skills`. `chosen` is the item's own choice. */
  targets: string[];
  except: string[];
  value: number;
  perLevel: boolean;
  /** When a modifier holds, blank for always. On an offer or activation, the words on its button. */
  situation: string;
  /** How many times over a situation can count, or how many successes in a row end an effect. */
  times: number;
  /** One of the game's named behaviours for this kind of entry. */
  behaviour: string;
  /** Holds only if the Item was taken with this option, choice or level. */
  pick: string;
  /** Holds only while the activation or effect with this key does. */
  during: string;
  /** Seconds that an activation lasts, or between the offers that can end one. 0 is without limit. */
  lasts: number;
  /** Uses in a game session. 0 is without limit. */
  uses: number;
  /** What the card says after an offered check. */
  success: string;
  failure: string;
}

export type Rules = Record<string, RuleEntry>;

/** The kinds of entry that a game has, each with its named behaviours. */
export type Behaviours = Partial<Record<RuleKind, readonly string[]>>;

export const rule = (entry: Partial<RuleEntry>): RuleEntry => ({
  kind: "check",
  targets: [],
  except: [],
  value: 0,
  perLevel: false,
  situation: "",
  times: 1,
  behaviour: "",
  pick: "",
  during: "",
  lasts: 0,
  uses: 0,
  success: "",
  failure: "",
  ...entry,
});

/** Why an entry is ignored, if it is. */
export function faultOf(
  { kind, targets, behaviour, situation }: RuleEntry,
  behaviours: Behaviours,
): Phrase | undefined {
  const known = RULE_KINDS.find((each) => each === kind && each in behaviours);
  if (!known) return phrase("INCARNATE.rule.fault.kind", { kind });
  if ((behaviour || known === "behaviour") && !behaviours[known]?.includes(behaviour)) {
    return phrase("INCARNATE.rule.fault.behaviour", { behaviour });
  }
  if (!targets.length && known !== "behaviour" && known !== "activation") return phrase("INCARNATE.rule.fault.targets");
  return !situation && (known === "offer" || known === "activation") ? phrase("INCARNATE.rule.fault.label") : undefined;
}

/** Whatever carries rule entries. */
export interface RuleSource {
  id: string;
  name: Phrase;
  rules: Rules;
  level?: number;
  chosen?: string;
  /** What an entry's `pick` can name. */
  picked?: string[];
  /** The id of the one thing, such as a past life, that its entries are about. */
  bond?: string;
}

/** A rule entry in force, with its level and choice worked in. */
export interface ActiveRule extends RuleEntry {
  id: string;
  key: string;
  source: RuleSource;
}

/** A source's entries that hold `during` one of its activations, or by default at all times. */
export function entriesOf(
  { rules, level = 1, chosen = "", picked = [] }: RuleSource,
  during = "",
): [string, RuleEntry][] {
  const choose = (targets: string[]) => targets.map((target) => target.replace(/(?<=^|:)chosen$/, () => chosen));
  return Object.entries(rules)
    .filter(([, entry]) => entry.during === during && (!entry.pick || picked.includes(entry.pick)))
    .map(([key, entry]) => {
      const times = entry.perLevel ? level : 1;
      const worked = {
        targets: choose(entry.targets),
        except: choose(entry.except),
        value: entry.value * times,
        uses: entry.uses * Math.abs(times),
      };
      return [key, { ...entry, ...worked, perLevel: false, pick: "", during: "" }];
    });
}

export const activeRules = (source: RuleSource, behaviours: Behaviours): ActiveRule[] =>
  entriesOf(source)
    .filter(([, entry]) => !faultOf(entry, behaviours))
    .map(([key, entry]) => ({ ...entry, id: `${source.id}-${key}`, key, source }));

export const touches = ({ targets, except }: RuleEntry, tags: readonly string[]): boolean =>
  targets.some((target) => tags.includes(target)) && !except.some((target) => tags.includes(target));

const [ofRuleKind, touching] = [rememberedFilter<ActiveRule>(), rememberedFilter<ActiveRule>()];

export function rulesFor(rules: readonly ActiveRule[], kind: RuleKind, tags: readonly string[]): readonly ActiveRule[] {
  const entries = ofRuleKind(rules, kind, (entry) => entry.kind === kind);
  return touching(entries, tags.join("\n"), (entry) => touches(entry, tags));
}
