// What each kind of result does to one character.
import { editEffect } from "../../../resolution/changes";
import type { EffectData } from "../../../resolution/character";
import type { Rolling } from "../../../resolution/dice";
import { lasting } from "../../../resolution/effects";
import type { Severity } from "../../../resolution/health-track";
import { sum } from "../../../resolution/numbers";
import { Limit, phrase, Refusal } from "../../../resolution/phrase";
import type { Result } from "../../../resolution/procedure";
import { rule, type Rules } from "../../../resolution/rule-entries";
import { struck } from "./forms";
import { effect, type Play } from "./play";
import { rollPlain } from "./pools";
import { profileOf } from "./profile";
import { ATTRIBUTES_IN, type EffectState, type Soul, type SoulEffect, type Working } from "./types";
import { figureOf } from "./values";
import { drain, gain } from "./vitality";
import { rulesAt } from "./workings";
import { wound } from "./wounds";

/** The dots that each of four Attributes loses or regains, by successes. */
const SICKNESS = [
  [1, 1],
  [2, 2],
  [3, 3],
  [3, 3, 1, 1],
  [3, 3, 2, 2],
];

/** One step, as far as it has gone. */
export interface Turnout {
  play: Play;
  working: Working;
  step: string;
  successes: number;
  /** The effect whose step this is. */
  from?: SoulEffect;
  /** How many rolls or objects the working is shared among. */
  shares: number;
  attributes: string[];
  /** How many times as long its effects last. */
  duration: number;
  reach: number;
  lethal: boolean;
  /** Done with matter, which gauze mostly lets through. */
  mundane: boolean;
}

type Handler = (turnout: Turnout, soul: Soul, result: Result, amount: number) => void | Rolling<void>;

/** Fills in sums such as `{10 + level}` or `{strength + spite}`. A `reach` in one multiplies it. */
export function filledIn(
  text: string,
  { play, working, successes, shares, reach }: Pick<Turnout, "play" | "working" | "successes" | "shares" | "reach">,
): string {
  const known = new Map(Object.entries({ level: working.level, successes, shares, reach: 0 }));
  return text.replace(/\{([^{}]+)\}/g, (whole, written: string) => {
    const words = written.split("+").map((word) => word.trim().toLowerCase());
    const total = sum(words.map((word) => known.get(word) ?? figureOf(play.self, word) ?? Number(word)));
    return Number.isNaN(total) ? whole : `${total * (words.includes("reach") ? reach : 1)}`;
  });
}

function timingOf(
  { play, working, from, duration }: Turnout,
  { ends, lasts }: Result,
): Partial<EffectData<EffectState>> {
  if (ends === "scene") return { ends, state: { scenes: duration - 1 } };
  if (ends === "together" && from) return { ends: from.system.ends, dueAt: from.system.dueAt };
  return lasting(lasts * duration * (ends === "stretched" ? working.level + 1 : 1), play.table.now);
}

function bestow(turnout: Turnout, soul: Soul, result: Result, rules: Rules, more: EffectState = {}): void {
  const { play, working, step, successes } = turnout;
  const timing = timingOf(turnout, result);
  const state = { ...timing.state, ...more, working: { ...working, successes, key: result.slug, step } };
  play.change(soul, effect(filledIn(result.text, turnout) || working.name, working.img, { ...timing, rules, state }));
}

const sameAs =
  ({ slug, caster }: Working, key: string) =>
  ({ working }: EffectState) =>
    working?.slug === slug && working.caster === caster && working.key === key;

const stack: Handler = (turnout, soul, result, amount) =>
  bestow(turnout, soul, result, result.slug ? rulesAt(turnout.working, result.slug, amount) : {});

const damage =
  (severity: Severity): Handler =>
  ({ play, working, lethal, mundane }, soul, _result, amount) => {
    const { inGauze, form, has } = profileOf(soul);
    if (mundane && has("bodiless")) play.note(phrase("INCARNATE.orpheus.form.harmless", { actor: soul.name }));
    else if (mundane && inGauze && !form) struck(play, soul);
    else
      wound(
        play,
        soul,
        [{ source: working.name, value: amount }],
        lethal && severity === "bashing" ? "lethal" : severity,
      );
  };

const luck =
  (sign: number): Handler =>
  (turnout, soul, result, amount) => {
    const { play, working, shares } = turnout;
    const running = soul.effects.some(
      ({ system: { state } }) => state.luck && state.working?.caster === working.caster,
    );
    play.heed(running && new Limit("INCARNATE.orpheus.refusal.luck", { actor: soul.name }));
    const rolls = Math.min(shares, amount);
    const dice = Array.from({ length: rolls }, (_, place) => sign * Math.ceil((amount - place) / rolls));
    bestow(turnout, soul, result, {}, { luck: dice });
  };

const contaminate =
  (behaviour: "sickness" | "relief"): Handler =>
  (turnout, soul, result, amount) => {
    const dots = SICKNESS[Math.min(amount, SICKNESS.length) - 1] ?? [];
    const entries = turnout.attributes.slice(0, dots.length).map((slug, place) => {
      const value = (dots[place] ?? 0) * (behaviour === "relief" ? 1 : -1);
      return [slug, rule({ kind: "rating", behaviour, targets: [slug], value })] as const;
    });
    bestow(turnout, soul, result, Object.fromEntries(entries));
  };

function holding({ from, play }: Turnout): SoulEffect {
  if (!from) throw new Refusal("INCARNATE.refusal.effectGone", { actor: play.self.name });
  return from;
}

export const RESULTS = {
  note: (turnout, _soul, { text }) => turnout.play.note(filledIn(text, turnout)),
  effect(turnout, soul, result, amount) {
    const { play, working, step } = turnout;
    // Taking a step again replaces what it made before, even where another roll gives another effect.
    const outdated = ({ working: its, luck: lucky }: EffectState) =>
      !lucky &&
      its?.slug === working.slug &&
      its.caster === working.caster &&
      its.step === step &&
      its.id !== working.id;
    play.end(soul, (state) => sameAs(working, result.slug)(state) || outdated(state));
    return stack(turnout, soul, result, amount);
  },
  stack,
  bashing: damage("bashing"),
  lethal: damage("lethal"),
  aggravated: damage("aggravated"),
  *"lethal-dice"({ play, working }, soul, _result, amount) {
    const { successes } = yield* rollPlain(play, phrase("INCARNATE.damage.label"), amount);
    wound(play, soul, [{ source: working.name, value: successes }], "lethal");
  },
  "lose-vitality": ({ play }, soul, _result, amount) => void drain(play, soul, amount, soul.uuid === play.self.uuid),
  "gain-willpower": ({ play }, soul, _result, amount) => gain(play, soul, "willpower", amount),
  "lose-willpower": ({ play }, soul, _result, amount) => gain(play, soul, "willpower", -amount),
  bless: luck(1),
  curse: luck(-1),
  sicken: contaminate("sickness"),
  relieve: contaminate("relief"),
  /** The caster takes the target's Physical Attributes, as far as the effect's own entries let them. */
  ride(turnout, soul, result, amount) {
    const { play, working } = turnout;
    const [host] = play.surviving(working.targets);
    const physical = ATTRIBUTES_IN.physical.flatMap((slug) =>
      host
        ? [
            [
              slug,
              rule({ kind: "rating", behaviour: "fixed", targets: [slug], value: profileOf(host).dots(slug) }),
            ] as const,
          ]
        : [],
    );
    const earlier = soul.effects.find(({ system }) => sameAs(working, result.slug)(system.state))?.system.state.working;
    for (const former of play.surviving(earlier?.targets ?? [])) play.end(former, sameAs(working, ""));
    play.end(soul, sameAs(working, result.slug));
    bestow(turnout, soul, result, { ...Object.fromEntries(physical), ...rulesAt(working, result.slug, amount) });
    if (host) bestow(turnout, host, { ...result, slug: "" }, {});
  },
  extend(turnout, soul) {
    const { _id, system } = holding(turnout);
    turnout.play.change(soul, editEffect(_id, "state.scenes", (system.state.scenes ?? 0) + 1));
  },
  end: ({ play, working }, soul) => play.end(soul, (state) => state.working?.id === working.id),
} satisfies Record<string, Handler>;

const isKind = (kind: string): kind is keyof typeof RESULTS => Object.hasOwn(RESULTS, kind);

export const amountOf = ({ value, plus }: Result, level: number, successes: number): number =>
  value + (plus === "level" ? level : plus === "successes" ? successes : 0);

/** Applies a result to those that it names. With no target to take damage, the card offers it to whoever was hit. */
export function* applyResult(turnout: Turnout, result: Result, targets: Soul[]): Rolling<void> {
  const { play, working, successes } = turnout;
  const { kind, who } = result;
  if (!isKind(kind)) return;
  const amount = amountOf(result, working.level, successes);
  const casters = who === "target" ? [] : play.surviving([working.caster]);
  const souls = kind === "note" ? [play.self] : [...casters, ...(who === "caster" ? [] : targets)];
  if (!souls.length && (kind === "bashing" || kind === "lethal" || kind === "aggravated")) {
    const severity = turnout.lethal && kind === "bashing" ? "lethal" : kind;
    const action = { kind: "harm", harm: "direct", formula: `${amount}`, severity };
    const label = phrase("INCARNATE.orpheus.wound.take", {
      amount: phrase(`INCARNATE.wounds.${severity}`, { amount }),
    });
    play.parts.push({ kind: "offer", choices: [{ label, action }] });
  } else if (!souls.length && result.text) play.note(filledIn(result.text, turnout));
  for (const uuid of new Set(souls.map((soul) => soul.uuid))) {
    const handler: Handler = RESULTS[kind];
    const rolling = handler(turnout, play.at(uuid), result, amount);
    if (rolling) yield* rolling;
  }
}
