import { phrase } from "../../resolution/phrase";
import { ADDED, LEVELS, MOST_STEPS, NEEDS, RESULT_ENDS, WHO, type Result, type Step } from "../../resolution/procedure";
import { slugify } from "../../resolution/slug";
import { NONE, wordedOptions, type Form, type Option } from "../ui/form";
import { askSpan } from "../ui/span-field";
import { AMOUNT, askSlugs } from "./rule-form";
import type { Vocabulary } from "./sentences";

function askWho(form: Form, who: string, { rulebook }: Vocabulary): string {
  const roles = rulebook.pooled ? ["caster", "target", "both"] : WHO;
  return form.select<string>("who", phrase("INCARNATE.step.roller"), wordedOptions("INCARNATE.step.who", roles), who);
}

function askRating(form: Form, name: "against" | "support", was: string, vocabulary: Vocabulary): string {
  const [whose = "", ...slug] = was.split(":");
  const role = form.select(
    name,
    phrase(`INCARNATE.check.${name}`),
    [
      NONE,
      ...wordedOptions("INCARNATE.step.whose", ["caster", "target", ...(vocabulary.rulebook.pooled ? [] : ["life"])]),
    ],
    whose,
    { wide: true },
  );
  const [trait] = role
    ? askSlugs(
        form,
        `${name}Trait`,
        phrase(`INCARNATE.check.from.${name}`),
        [slug.join(":") || (vocabulary.rulebook.pooled ? "resolve" : "will")],
        vocabulary,
      )
    : [];
  return trait ? `${role}:${trait}` : "";
}

function askCheck(form: Form, was: Step, vocabulary: Vocabulary): Partial<Step> {
  const step: Partial<Step> = {};
  step.who = askWho(form, was.who, vocabulary);
  step.traits = askSlugs(form, "traits", phrase("INCARNATE.step.traits"), was.traits, vocabulary);
  step.modifier = form.number("modifier", phrase("INCARNATE.check.modifier"), AMOUNT, was.modifier);
  step.needs = form.select<string>(
    "needs",
    phrase("INCARNATE.step.needed"),
    wordedOptions("INCARNATE.step.needs", NEEDS),
    was.needs,
  );
  step.against = askRating(form, "against", was.against, vocabulary);
  step.support = askRating(form, "support", was.support, vocabulary);
  step.fallback =
    askSlugs(form, "fallback", phrase("INCARNATE.step.fallback"), was.fallback ? [was.fallback] : [], vocabulary)[0] ??
    "";
  if (step.fallback) step.penalty = form.number("penalty", phrase("INCARNATE.step.penalty"), AMOUNT, was.penalty);
  return step;
}

function askPool(form: Form, was: Step, vocabulary: Vocabulary): Partial<Step> {
  const least = form.number("least", phrase("INCARNATE.step.least"), LEVELS, was.least);
  return {
    least,
    most: form.number("most", phrase("INCARNATE.step.most"), { ...LEVELS, min: least }, was.most),
    traits: askSlugs(form, "traits", phrase("INCARNATE.step.pool"), was.traits, vocabulary),
    modifier: form.number("modifier", phrase("INCARNATE.check.modifier"), AMOUNT, was.modifier, { wide: true }),
    against: askRating(form, "against", was.against, vocabulary),
  };
}

/** `made` are the keys of the effects that a step can be the use of. */
export function askStep(form: Form, was: Step, made: Option[], vocabulary: Vocabulary): Step {
  const step = { ...was };
  step.label = form.requiredText("label", phrase("INCARNATE.step.label"), was.label);
  step.order = form.number("order", phrase("INCARNATE.step.order"), { min: 1, max: MOST_STEPS }, was.order);
  Object.assign(step, (vocabulary.rulebook.pooled ? askPool : askCheck)(form, was, vocabulary));
  if (made.length)
    step.during = form.select("during", phrase("INCARNATE.step.during"), [NONE, ...made], was.during, {
      wide: true,
    });
  step.behaviours = vocabulary.rulebook.stepBehaviours.filter((behaviour) =>
    form.checkbox(behaviour, phrase(`INCARNATE.stepBehaviour.${behaviour}`), was.behaviours.includes(behaviour), {
      wide: true,
    }),
  );
  return step;
}

/** A result with no step, as of an Epiphany, simply follows. */
export function askResult(form: Form, was: Result, vocabulary: Vocabulary): Result {
  const { rulebook } = vocabulary;
  const result = { ...was };
  result.kind = form.select(
    "kind",
    phrase("INCARNATE.step.result"),
    wordedOptions("INCARNATE.resultKind", rulebook.resultKinds),
    was.kind,
    { wide: true },
  );
  if (was.step) result.who = askWho(form, was.who, vocabulary);
  result.value = form.number("value", phrase("INCARNATE.rule.value"), AMOUNT, was.value, { wide: !was.step });
  result.text = form.text("text", phrase("INCARNATE.step.text"), was.text);
  result.slug = slugify(form.text("slug", phrase("INCARNATE.step.slug"), was.slug));
  result.lasts = askSpan(form, was.lasts, {
    key: "lasts",
    label: phrase("INCARNATE.rule.lasts"),
    round: rulebook.roundSeconds,
  });
  if (rulebook.pooled) {
    result.plus = form.select(
      "plus",
      phrase("INCARNATE.step.plus"),
      [NONE, ...wordedOptions("INCARNATE.step.added", ADDED)],
      was.plus,
    );
    result.ends = form.select(
      "ends",
      phrase("INCARNATE.effect.ends"),
      [NONE, ...wordedOptions("INCARNATE.step.ends", RESULT_ENDS)],
      was.ends,
    );
  }
  if (!was.step) return result;
  form.heading(phrase("INCARNATE.step.when"));
  const ticked = rulebook.outcomes.filter(({ slug, name }) => form.checkbox(slug, name, was.on.includes(slug)));
  return { ...result, on: ticked.map(({ slug }) => slug) };
}
