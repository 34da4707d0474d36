import { removeEffect } from "../../../resolution/changes";
import { healthGauges, pointsGauge, tallyGauge } from "../../../resolution/counters";
import { noTrait } from "../../../resolution/items";
import type { Action } from "../../../resolution/outcome";
import { endEffect, playedBy, type Handlers } from "../../../resolution/play";
import { poolLabel } from "../../../resolution/pool";
import { award, experienceOf, refunds } from "../../../resolution/purchases";
import { namedBy, NO_PROCEDURES, type Gauge, type Rulebook, type SharedAction } from "../../../resolution/rulebook";
import { creationOf } from "./creation";
import { compactTurn, duel, initiative, keepHead, type DuelAction } from "./duels";
import { cancel, dawn, meetFate, shift, type CancelAction, type FateAction, type ShiftAction } from "./memory";
import { giveWay, hold, leavePhantom, resist, struggle, subvert } from "./phantoms";
import type { HoldAction, ResistAction, StruggleAction, SubvertAction } from "./phantoms";
import { checkTraits, daily, roll, type RollAction } from "./pools";
import { acquire, enter, usePower, type EnterAction, type PowerAction } from "./powers";
import { BEHAVIOURS, profileOf, TURN } from "./profile";
import { ABILITIES, ADVANTAGES, ATTRIBUTES, isSpirit, Play, traitName, type Being, type EternalTable } from "./types";
import { conditionOf, mend, suffer } from "./wounds";

export type EternalAction =
  | SharedAction
  | RollAction
  | PowerAction
  | EnterAction
  | ShiftAction
  | CancelAction
  | FateAction
  | SubvertAction
  | ResistAction
  | StruggleAction
  | HoldAction
  | DuelAction
  | (Action & { kind: "daily" | "rebirth" });

export const { mayRefund, refund } = refunds<Play>();

const HANDLERS: Handlers<Play, EternalAction> = {
  roll,
  power: usePower,
  enter,
  shift,
  cancel,
  fate: meetFate,
  daily,
  subvert,
  yield: giveWay,
  resist,
  struggle,
  hold,
  rebirth: leavePhantom,
  duel,
  frenzy: keepHead,
  cool: keepHead,
  harm: suffer,
  end: endEffect,
  award,
  refund,
};

function valueOf(being: Being, slug: string, table: EternalTable): number {
  const { dots, memory, willpower, discord, power, health, penalty } = profileOf(being);
  const life = isSpirit(being) ? power : health;
  const own = isSpirit(being)
    ? { power: power.value, "max-power": power.max }
    : {
        "memory-points": memory.value,
        "willpower-points": willpower.value,
        "discord-points": discord,
        "wound-penalty": penalty,
        freebies: creationOf(being, table).freebies,
        experience: experienceOf(being).left,
      };
  const figure = new Map(Object.entries({ ...own, hp: life.value, "max-hp": life.max })).get(slug);
  if (figure === undefined && !Object.hasOwn(being.system.ratings, slug)) throw noTrait(being, slug);
  return figure ?? dots(slug);
}

export const rulebook: Rulebook = {
  ...NO_PROCEDURES,
  ...playedBy(Play, HANDLERS, (play, due) => {
    const { marker, duel: fighting } = due.effect.system.state;
    if (marker === "day") dawn(play, due);
    if (marker === "mending") mend(play, due);
    if (fighting && !due.ended) compactTurn(play);
  }),
  roundSeconds: TURN,
  firstToAct: "highest",
  rollOptions: ["against", "difficulty"],
  severities: true,
  rollables: () => namedBy(traitName, [...ATTRIBUTES, ...ABILITIES, ...ADVANTAGES, "rage", "gnosis"]),
  targets: namedBy(traitName, ["all", "initiative"]),
  behaviours: BEHAVIOURS,

  check(being: Being, traits, { modifier, against, difficulty }) {
    checkTraits(being, traits);
    const action: RollAction = { kind: "roll", traits, modifier, against, difficulty };
    return { label: poolLabel(traits.map(traitName)), action };
  },

  gauges(being: Being): Record<string, Gauge> {
    const { memory, willpower, power, health } = profileOf(being);
    if (isSpirit(being)) return { "power.value": pointsGauge(being, "power", power.max) };
    return {
      ...healthGauges(being, health),
      "memory.value": pointsGauge(being, "memory", memory.max),
      "willpower.value": pointsGauge(being, "willpower", willpower.max),
      "discord.value": tallyGauge(being, "discord", 100),
    };
  },

  value: valueOf,
  acquire,
  dependents: ({ effects }: Being, id) =>
    effects.filter(({ system }) => system.state.subversion?.phantom === id).map(({ _id }) => removeEffect(_id)),
  condition: conditionOf,
  initiative,
};
