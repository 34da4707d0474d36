import type { Action, Outcome } from "../resolution/outcome";
import type { Remainder } from "./actions/plan";
import type { Api } from "./api";
import type { StoredTurn } from "./combat/turns";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: never;
  }

  interface SystemNameConfig {
    name: "incarnate";
  }

  interface SettingConfig {
    "incarnate.dialogFirst": boolean;
    "incarnate.unfinished": Record<string, Remainder>;
    "incarnate.format": number;
    [plays: `incarnate.plays-${string}`]: boolean;
    [house: `incarnate.house-${string}`]: object;
  }

  interface FlagConfig {
    Combatant: { incarnate: { turn: StoredTurn } };
  }

  namespace Hooks {
    interface HookConfig {
      "incarnate.preRoll": (actor: Actor.Implementation, action: Action) => boolean | void;
      "incarnate.roll": (actor: Actor.Implementation, outcome: Outcome, message: ChatMessage.Implementation) => void;
    }
  }
}

declare global {
  interface ReadyGame {
    incarnate: Api;
  }
}
