import { NONE, WIDE, wordedOptions, type Form } from "../../../core/ui/form";
import { askOther, askPayment } from "../../../core/ui/questions";
import { slugOf } from "../../../resolution/character";
import { heldCopy } from "../../../resolution/items";
import { experienceOf } from "../../../resolution/purchases";
import { phrase, Refusal } from "../../../resolution/phrase";
import type { Picks } from "../../../resolution/rulebook";
import { priceOf } from "../rules/acquire";
import { inPlay, nextDot } from "../rules/experience";
import { formName } from "../rules/forms";
import { TETHER_FATES } from "../rules/morality";
import { profileOf } from "../rules/profile";
import type { OrpheusAction } from "../rules/rulebook";
import { FACTS } from "../rules/senses";
import { mostToTap, stainsOpenTo, type StainAction, type TapAction } from "../rules/spite";
import { ATTRIBUTES, isSpook, ofKind, SKILLS, type OrpheusItem, type OrpheusTable, type Soul } from "../rules/types";
import { traitName } from "../rules/vocabulary";
import { poolForm, rollForm, traitOptions } from "./pool-form";
import { benefitForm, horrorForm, laterStepForm, strikeForm } from "./power-form";

const POINTS = { min: 1, max: 30 };

function tapForm(form: Form, soul: Soul, given: TapAction): TapAction {
  const safely =
    !!given.stains &&
    !!profileOf(soul).has("safe-stains") &&
    form.checkbox("safely", phrase("INCARNATE.orpheus.spite.safely"), true, WIDE);
  const hint = safely ? undefined : phrase("INCARNATE.orpheus.spite.risk", { most: mostToTap(soul) });
  const label = phrase(`INCARNATE.orpheus.spite.${given.stains ? "forTurns" : "forVitality"}`);
  const points = form.number("points", label, POINTS, given.points, { ...WIDE, hint });
  const stains =
    given.stains &&
    ofKind(soul.items, "stain").filter(({ _id, name }) => form.checkbox(_id, name, given.stains?.includes(_id)));
  if (stains && !stains.length) throw new Refusal("INCARNATE.orpheus.refusal.noStain");
  return { ...given, points, safely, stains: stains?.map(({ _id }) => _id) };
}

function stainForm(form: Form, soul: Soul, given: StainAction, table: OrpheusTable): StainAction {
  const stains = given.kind === "stain" ? stainsOpenTo(soul, table) : ofKind(soul.items, "stain");
  const options = stains
    .map((stain) => ({ value: slugOf(stain), label: stain.name }))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  const slug = form.select("slug", phrase("TYPES.Item.orpheus-stain"), options, options[0]?.value ?? "", WIDE);
  const stain = stains.find((each) => slugOf(each) === slug);
  const [usual] = stain && !heldCopy(soul, stain) ? stain.system.choices : [];
  return {
    ...given,
    slug,
    choice:
      usual &&
      form.select("choice", phrase("INCARNATE.pick.which"), traitOptions(stain?.system.choices ?? []), usual, WIDE),
  };
}

/** The dialog for each action that has one. */
export function actionForm(form: Form, soul: Soul, action: OrpheusAction, table: OrpheusTable): OrpheusAction {
  const { morality, spite } = profileOf(soul);
  switch (action.kind) {
    case "roll":
      return rollForm(form, soul, action);
    case "horror":
      return horrorForm(form, soul, action, table);
    case "step":
      return laterStepForm(form, soul, action);
    case "strike":
      return strikeForm(form, soul, action);
    case "benefit":
      return benefitForm(form, soul, action);
    case "tap":
      return tapForm(form, soul, action);
    case "stain":
    case "cleanse":
      return stainForm(form, soul, action, table);
    case "manifest": {
      const forms = ["slight", "halved", "whole"].map((told, value) => ({
        value,
        label: phrase("INCARNATE.orpheus.horror.cost", { cost: value }),
        detail: [
          phrase("INCARNATE.orpheus.sense.fact", {
            fact: formName(value),
            value: phrase(`INCARNATE.orpheus.form.${told}`),
          }),
        ],
      }));
      return { ...action, form: form.radios("form", phrase("INCARNATE.orpheus.horror.spend"), forms, action.form) };
    }
    case "donate":
      return {
        ...action,
        target: askOther(form, soul, action.target, { among: isSpook, label: phrase("INCARNATE.orpheus.benefit.to") }),
        points: form.number("points", traitName("vitality"), POINTS, 1, WIDE),
      };
    case "vent":
      return {
        ...action,
        points: form.number(
          "points",
          phrase("INCARNATE.orpheus.body.vented"),
          { min: 1, max: Math.max(1, spite.points) },
          1,
          WIDE,
        ),
      };
    case "sin": {
      const level = form.number(
        "level",
        phrase("INCARNATE.orpheus.sin.level"),
        { min: 1, max: 10 },
        Math.max(1, morality),
        WIDE,
      );
      if (level > morality) form.summary = phrase("INCARNATE.orpheus.sin.beneath");
      return { ...action, level };
    }
    case "tether":
      return {
        ...action,
        fate: form.select(
          "fate",
          phrase("INCARNATE.pick.which"),
          wordedOptions("INCARNATE.orpheus.tether.fate", TETHER_FATES),
          action.fate,
          WIDE,
        ),
      };
    case "reckon":
      return {
        ...action,
        spite: form.number("spite", traitName("spite-points"), { min: -9, max: 30 }, 0),
        vitality: form.number("vitality", traitName("vitality"), { ...POINTS, min: 0 }, 0),
        transcended: form.checkbox("transcended", phrase("INCARNATE.orpheus.spite.transcended"), false, WIDE),
      };
    case "dead-eyes":
    case "soulseeker": {
      const target = askOther(form, soul, action.target);
      if (action.kind === "soulseeker") form.heading(phrase("INCARNATE.orpheus.sense.first"));
      const wanted = FACTS.filter((fact) => action.kind === "soulseeker" && form.checkbox(fact, traitName(fact)));
      return poolForm(form, soul, { ...action, target, wanted }, ["investigation"]);
    }
    case "buy": {
      const options = traitOptions([...ATTRIBUTES, ...SKILLS, "morality", ...(isSpook(soul) ? ["echo"] : [])]);
      const slug = form.select("slug", phrase("INCARNATE.request.trait"), options, action.slug, WIDE);
      form.summary = phrase("INCARNATE.orpheus.experience.next", {
        ...nextDot(soul, slug),
        left: experienceOf(soul).left,
      });
      return { ...action, slug };
    }
    case "project":
    case "cohere":
    case "resist":
      return poolForm(form, soul, action, []);
    default:
      return action;
  }
}

export function picksForm(form: Form, soul: Soul, entry: OrpheusItem, given: Picks): Picks {
  const picks = { ...given };
  const held = heldCopy(soul, entry)?.system;
  const from = held && "level" in held ? held.level : 0;
  const { system } = entry;
  if (entry.type === "orpheus-specialty")
    picks.choice = form.select(
      "skill",
      phrase("INCARNATE.orpheus.entry.skill"),
      traitOptions(SKILLS),
      entry.system.skill,
      WIDE,
    );
  if ("favoured" in system && system.favoured.length && !held) {
    const usual = ofKind(soul.items, "shade").length ? "" : (system.favoured[0] ?? "");
    picks.choice = form.select(
      "choice",
      phrase("INCARNATE.orpheus.entry.freeDot"),
      [...traitOptions(system.favoured), NONE],
      usual,
      WIDE,
    );
  }
  if ("choices" in system && system.choices[0] && !held)
    picks.choice = form.select(
      "choice",
      phrase("INCARNATE.pick.which"),
      traitOptions(system.choices),
      system.choices[0],
      WIDE,
    );
  if ("maxLevel" in system) {
    const range = { min: Math.max(system.minLevel, from + 1), max: system.maxLevel };
    if (range.min < range.max)
      picks.level = form.number("level", phrase("INCARNATE.orpheus.entry.level"), range, range.min, WIDE);
  }
  const taken =
    "level" in system
      ? ({ ...entry, system: { ...system, level: picks.level ?? Math.max(system.minLevel, from + 1) } } as OrpheusItem)
      : entry;
  return askPayment(form, soul, picks, priceOf(soul, taken, from), inPlay(soul));
}
