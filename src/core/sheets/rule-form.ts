import { signed } from "../../resolution/numbers";
import { phrase, type Phrase } from "../../resolution/phrase";
import { RULE_KINDS, type RuleEntry } from "../../resolution/rule-entries";
import type { Named, Rulebook } from "../../resolution/rulebook";
import { baseSlug, specialisationOf } from "../../resolution/slug";
import { traitNamed } from "../table/checks";
import { wordedOptions, type Form } from "../ui/form";
import { say } from "../words";
import { table } from "../world";

const VALUE = { min: -1000, max: 1000 };

export const vocabularyOf = (rulebook: Rulebook): Named[] => [...rulebook.targets, ...rulebook.rollables(table)];

function nameIn(vocabulary: Named[], slug: string): Phrase {
  const name = vocabulary.find((word) => word.slug === baseSlug(slug))?.name ?? baseSlug(slug);
  const specialisation = specialisationOf(slug);
  return specialisation ? `${say(name)} (${specialisation})` : name;
}

/** A rule entry read back as a plain sentence. */
export function sentenceOf(entry: RuleEntry, vocabulary: Named[]): Phrase {
  const names = (slugs: string[]) => slugs.map((slug) => nameIn(vocabulary, slug));
  const kind = RULE_KINDS.find((known) => known === entry.kind);
  if (!kind || !entry.targets.length) return phrase("INCARNATE.rule.invalid");
  const value = entry.perLevel
    ? phrase("INCARNATE.rule.perLevelValue", { value: signed(entry.value) })
    : signed(entry.value);
  const targets = entry.except.length
    ? phrase("INCARNATE.rule.excepting", { targets: names(entry.targets), except: names(entry.except) })
    : names(entry.targets);
  const always = phrase(`INCARNATE.rule.says.${kind}`, { value, targets });
  const { situation, times } = entry;
  return situation
    ? phrase(times > 1 ? "INCARNATE.rule.whenTimes" : "INCARNATE.rule.when", { always, situation, times })
    : always;
}

/** Asks for one rule entry. `key` keeps its controls apart from those of other entries in the same dialog. */
export function askRule(form: Form, key: string, entry: RuleEntry, vocabulary: Named[]): RuleEntry {
  const suggestions = vocabulary.map(({ name }) => name);
  const slugs = (name: "targets" | "except") => {
    const written = say(entry[name].map((slug) => nameIn(vocabulary, slug)));
    const typed = form.text(`${key}-${name}`, phrase(`INCARNATE.rule.${name}`), written, { suggestions });
    return typed
      .split(/[,;]/)
      .map((word) => traitNamed(word, vocabulary).slug)
      .filter(Boolean);
  };
  const kinds = wordedOptions<string>("INCARNATE.rule.kinds", RULE_KINDS);
  const kind = form.select(`${key}-kind`, phrase("INCARNATE.rule.kind"), kinds, entry.kind);
  const value = form.number(`${key}-value`, phrase("INCARNATE.rule.value"), VALUE, entry.value);
  const targets = slugs("targets");
  const except = targets.length ? slugs("except") : [];
  const situation =
    kind === "check" && targets.length
      ? form.text(`${key}-situation`, phrase("INCARNATE.rule.situation"), entry.situation)
      : "";
  const times = situation
    ? form.number(`${key}-times`, phrase("INCARNATE.rule.times"), { min: 1, max: 20 }, entry.times)
    : 1;
  return { ...entry, kind, value, targets, except, situation, times };
}
