import { phrase, type Phrase } from "../../resolution/phrase";
import { rule, RULE_KINDS, type RuleEntry } from "../../resolution/rule-entries";
import { baseSlug } from "../../resolution/slug";
import { traitNamed } from "../table/checks";
import { NONE, wordedOptions, type Form } from "../ui/form";
import { askSpan } from "../ui/span-field";
import { say } from "../words";
import { nameIn, type Vocabulary } from "./sentences";

export const AMOUNT = { min: -1000, max: 1000 };

/** Asks for a list of traits or entries by name, and gives their slugs. */
export function askSlugs(form: Form, name: string, label: Phrase, slugs: string[], vocabulary: Vocabulary): string[] {
  const written = say(slugs.map((slug) => nameIn(vocabulary, slug)));
  const typed = form.text(name, label, written, { suggestions: vocabulary.words().map((word) => word.name) });
  if (typed === written) return slugs;
  return typed.split(/[,;+]/).flatMap((words) => {
    const { slug } = traitNamed(words.replace(/[:(].*/, ""), vocabulary.words());
    const whole = traitNamed(words, []).slug;
    return slug ? [slug + whole.slice(baseSlug(whole).length)] : [];
  });
}

/** Asks for one rule entry, showing only what its kind uses. `key` keeps it apart from others in the same dialog. */
export function askRule(form: Form, key: string, was: RuleEntry, vocabulary: Vocabulary): RuleEntry {
  const name = (field: keyof RuleEntry) => `${key}-${field}`;
  const kind = form.select(
    name("kind"),
    phrase("INCARNATE.rule.kind"),
    wordedOptions(
      "INCARNATE.rule.kinds",
      RULE_KINDS.filter((each) => each in vocabulary.rulebook.behaviours),
    ),
    RULE_KINDS.find((each) => each === was.kind) ?? "check",
  );
  const entry = rule({ kind, perLevel: was.perLevel, pick: was.pick, during: was.during });
  const isButton = kind === "offer" || kind === "activation";
  if (kind !== "exclude") entry.value = form.number(name("value"), phrase("INCARNATE.rule.value"), AMOUNT, was.value);
  if (isButton) entry.situation = form.text(name("situation"), phrase("INCARNATE.rule.button"), was.situation);
  entry.targets = askSlugs(
    form,
    name("targets"),
    phrase(isButton ? "INCARNATE.rule.checks" : "INCARNATE.rule.targets"),
    was.targets,
    vocabulary,
  );

  const known = vocabulary.rulebook.behaviours[kind] ?? [];
  if (known.length && (entry.targets.length || isButton || kind === "behaviour")) {
    const options = [NONE, ...wordedOptions("INCARNATE.behaviour", known)];
    entry.behaviour = form.select(
      name("behaviour"),
      phrase("INCARNATE.rule.behaviour"),
      options,
      known.includes(was.behaviour) ? was.behaviour : "",
      { wide: true },
    );
  }
  if (entry.targets.length && !isButton)
    entry.except = askSlugs(form, name("except"), phrase("INCARNATE.rule.except"), was.except, vocabulary);
  if (entry.targets.length && kind === "check")
    entry.situation = form.text(name("situation"), phrase("INCARNATE.rule.situation"), was.situation);
  if ((kind === "check" && entry.situation) || entry.behaviour === "ends")
    entry.times = form.number(name("times"), phrase("INCARNATE.rule.times"), { min: 1, max: 20 }, was.times, {
      wide: true,
    });
  if (isButton)
    entry.lasts = askSpan(form, was.lasts, {
      key: name("lasts"),
      label: phrase(kind === "offer" ? "INCARNATE.rule.interval" : "INCARNATE.rule.lasts"),
    });
  if (isButton || kind === "behaviour")
    entry.uses = form.number(name("uses"), phrase("INCARNATE.rule.uses"), { min: 0, max: 100 }, was.uses, {
      wide: true,
    });
  if (isButton) entry.success = form.text(name("success"), phrase("INCARNATE.rule.success"), was.success);
  if (isButton && entry.targets.length)
    entry.failure = form.text(name("failure"), phrase("INCARNATE.rule.failure"), was.failure);
  return entry;
}
