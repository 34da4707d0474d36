import { phrase } from "../../resolution/phrase";
import { MOST_STEPS, NEEDS, WHO, type Result, type Step } from "../../resolution/procedure";
import { slugify } from "../../resolution/slug";
import { wordedOptions, type Form, type Option } from "../ui/form";
import { askSpan } from "../ui/span-field";
import { AMOUNT, askSlugs, NOTHING } from "./rule-form";
import { outcomeName, OUTCOMES, type Vocabulary } from "./sentences";

const RATED = ["caster", "target", "life"];

const askWho = (form: Form, who: string): string =>
  form.select<string>("who", phrase("INCARNATE.step.roller"), wordedOptions("INCARNATE.step.who", WHO), who);

function askRating(form: Form, name: "against" | "support", was: string, vocabulary: Vocabulary): string {
  const [whose = "", ...slug] = was.split(":");
  const role = form.select(
    name,
    phrase(`INCARNATE.check.${name}`),
    [NOTHING, ...wordedOptions("INCARNATE.step.whose", RATED)],
    whose,
    { wide: true },
  );
  const [trait] = role
    ? askSlugs(form, `${name}Trait`, phrase(`INCARNATE.check.from.${name}`), [slug.join(":") || "will"], vocabulary)
    : [];
  return trait ? `${role}:${trait}` : "";
}

/** `made` are the keys of the effects that a step can be the use of. */
export function askStep(form: Form, was: Step, made: Option[], vocabulary: Vocabulary): Step {
  const step = { ...was };
  step.label = form.requiredText("label", phrase("INCARNATE.step.label"), was.label);
  step.order = form.number("order", phrase("INCARNATE.step.order"), { min: 1, max: MOST_STEPS }, was.order);
  step.who = askWho(form, was.who);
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
  if (made.length)
    step.during = form.select("during", phrase("INCARNATE.step.during"), [NOTHING, ...made], was.during, {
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
export function askResult(form: Form, was: Result, { rulebook }: Vocabulary): Result {
  const result = { ...was };
  result.kind = form.select(
    "kind",
    phrase("INCARNATE.step.result"),
    wordedOptions("INCARNATE.resultKind", rulebook.resultKinds),
    was.kind,
    { wide: true },
  );
  if (was.step) result.who = askWho(form, was.who);
  result.value = form.number("value", phrase("INCARNATE.rule.value"), AMOUNT, was.value, { wide: !was.step });
  result.text = form.text("text", phrase("INCARNATE.step.text"), was.text);
  result.slug = slugify(form.text("slug", phrase("INCARNATE.step.slug"), was.slug));
  result.lasts = askSpan(form, was.lasts, "lasts", phrase("INCARNATE.rule.lasts"));
  if (!was.step) return result;
  form.heading(phrase("INCARNATE.step.when"));
  return { ...result, on: OUTCOMES.filter((word) => form.checkbox(word, outcomeName(word), was.on.includes(word))) };
}
