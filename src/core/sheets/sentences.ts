// Rule entries, steps and results, read back as plain sentences.
import { signed } from "../../resolution/numbers";
import { phrase, type Phrase } from "../../resolution/phrase";
import { poolLabel } from "../../resolution/pool";
import { ADDED, NEEDS, RESULT_ENDS, WHO, type Result, type Step } from "../../resolution/procedure";
import { faultOf, type RuleEntry } from "../../resolution/rule-entries";
import type { Named, Rulebook } from "../../resolution/rulebook";
import { baseSlug, specialisationOf } from "../../resolution/slug";
import { spanOf } from "../../resolution/time";
import { slugOf } from "../../resolution/character";
import { findGame } from "../game";
import { say } from "../words";
import { table } from "../world";

export interface Vocabulary {
  rulebook: Rulebook;
  /** What an entry can name: groups first, then traits, then the game's other compendium entries. */
  words(): Named[];
}

export function vocabularyOf(rulebook: Rulebook): Vocabulary {
  let words: Named[] | undefined;
  const entries = () =>
    table
      .catalogue()
      .filter(({ type }) => findGame(type)?.rulebook === rulebook)
      .map((entry) => ({ slug: slugOf(entry), name: entry.name }));
  return { rulebook, words: () => (words ??= [...rulebook.targets, ...rulebook.rollables(table), ...entries()]) };
}

export const stepsUse = ({ rulebook }: Vocabulary, field: keyof Step | keyof Result): boolean =>
  rulebook.stepFields.includes(field);

export function nameIn(vocabulary: Vocabulary, slug: string): Phrase {
  const name =
    vocabulary.words().find((word) => word.slug === baseSlug(slug))?.name ?? baseSlug(slug).replaceAll("-", " ");
  const specialisation = specialisationOf(slug);
  return specialisation ? `${say(name)} (${specialisation})` : name;
}

const clauses = (...all: (Phrase | false | 0 | undefined)[]): string =>
  all.flatMap((each) => (each ? [say(each)] : [])).join(". ");

export function sentenceOf(entry: RuleEntry, vocabulary: Vocabulary, during?: Phrase): string {
  const fault = faultOf(entry, vocabulary.rulebook.behaviours);
  if (fault) return say(fault);
  const { kind, behaviour, situation, times, lasts, uses, pick, perLevel } = entry;
  const names = (slugs: string[]) => slugs.map((slug) => nameIn(vocabulary, slug));
  const number = kind === "require" || /^(at-|grants)/.test(behaviour) ? `${entry.value}` : signed(entry.value);
  const value = perLevel ? phrase("INCARNATE.rule.perLevelValue", { value: number }) : number;
  const targets = entry.except.length
    ? phrase("INCARNATE.rule.excepting", { targets: names(entry.targets), except: names(entry.except) })
    : names(entry.targets);
  const isButton = kind === "offer" || kind === "activation";
  const isPlain = !isButton && kind !== "behaviour" && (entry.value !== 0 || !behaviour);
  const says = kind === "require" && !entry.value ? "needs" : kind;
  return clauses(
    (isPlain || isButton) && phrase(`INCARNATE.rule.says.${says}`, { value, targets, situation }),
    isButton && entry.targets.length > 0 && phrase("INCARNATE.rule.rolls", { targets, value }),
    behaviour && phrase(`INCARNATE.behaviour.${behaviour}`),
    !isPlain && !isButton && entry.targets.length > 0 && phrase("INCARNATE.rule.for", { targets }),
    kind === "behaviour" && entry.value && phrase("INCARNATE.rule.amount", { value }),
    !isButton &&
      situation &&
      phrase(times > 1 ? "INCARNATE.rule.whenTimes" : "INCARNATE.rule.when", { situation, times }),
    isButton && times > 1 && phrase("INCARNATE.rule.inARow", { times }),
    lasts && phrase(kind === "offer" ? "INCARNATE.rule.every" : "INCARNATE.rule.lasting", { span: spanOf(lasts) }),
    uses && phrase(perLevel ? "INCARNATE.rule.usesPerLevel" : "INCARNATE.rule.usesEach", { uses }),
    pick && phrase(Number(pick) ? "INCARNATE.rule.pickedLevel" : "INCARNATE.rule.picked", { pick }),
    during && phrase("INCARNATE.rule.while", { during }),
  );
}

const isOneOf = (known: readonly string[], ...words: string[]): boolean => words.every((word) => known.includes(word));

export function stepSentence(step: Step, vocabulary: Vocabulary): string {
  const { who, traits, fallback, penalty, modifier, against, support, needs, behaviours, during, least, most } = step;
  if (!isOneOf(WHO, who) || !isOneOf(NEEDS, needs) || !isOneOf(vocabulary.rulebook.stepBehaviours, ...behaviours))
    return say(phrase("INCARNATE.step.fault"));
  const rating = (reference: string) => {
    const [role = "", ...slug] = reference.split(":");
    return phrase(`INCARNATE.step.rating.${role === "caster" || role === "life" ? role : "target"}`, {
      name: nameIn(vocabulary, slug.join(":")),
    });
  };
  const pooled = stepsUse(vocabulary, "least");
  const roller = phrase(`INCARNATE.step.who.${who}`);
  const names = traits.map((slug) => nameIn(vocabulary, slug));
  return clauses(
    pooled && phrase(least === most ? "INCARNATE.step.level" : "INCARNATE.step.levels", { least, most }),
    names.length > 0 && (pooled ? poolLabel(names) : phrase("INCARNATE.step.rolls", { who: roller, traits: names })),
    !names.length && !pooled && roller,
    fallback && phrase("INCARNATE.step.orElse", { name: nameIn(vocabulary, fallback), penalty: signed(penalty) }),
    modifier && phrase("INCARNATE.rule.amount", { value: signed(modifier) }),
    against && phrase("INCARNATE.check.resistedBy", { by: rating(against) }),
    support && phrase("INCARNATE.check.supportedBy", { by: rating(support) }),
    traits.length > 0 && stepsUse(vocabulary, "needs") && phrase(`INCARNATE.step.needs.${needs}`),
    ...behaviours.map((behaviour) => phrase(`INCARNATE.stepBehaviour.${behaviour}`)),
    during && phrase("INCARNATE.step.useOf", { during }),
  );
}

export function resultSentence(result: Result, { rulebook }: Vocabulary): string {
  const { on, who, kind, text, value, plus, lasts, ends, slug } = result;
  const outcomes = rulebook.outcomes.filter((outcome) => on.includes(outcome.slug));
  if (!isOneOf(WHO, who) || !isOneOf(rulebook.resultKinds, kind) || outcomes.length < on.length)
    return say(phrase("INCARNATE.step.resultFault"));
  const what = phrase(`INCARNATE.resultKind.${kind}`);
  return clauses(
    phrase("INCARNATE.step.follows", {
      on: on.length ? outcomes.map(({ name }) => name) : phrase("INCARNATE.step.always"),
      who: phrase(`INCARNATE.step.who.${who}`),
      what,
    }),
    [text, slug].filter(Boolean).length > 0 && phrase("INCARNATE.quoted", { text: text || slug }),
    value && phrase("INCARNATE.rule.amount", { value }),
    isOneOf(ADDED, plus) && phrase(`INCARNATE.step.added.${plus}`),
    lasts && phrase("INCARNATE.rule.lasting", { span: spanOf(lasts) }),
    isOneOf(RESULT_ENDS, ends) && phrase(`INCARNATE.step.ends.${ends}`),
  );
}
