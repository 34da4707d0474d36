import { finishPlans } from "./actions/plan";
import { makeApi } from "./api";
import { keepCardsCurrent } from "./cards/draw";
import { catalogueReady, keepCatalogueCurrent } from "./catalogue";
import { IncarnateCombat } from "./combat/combat";
import { decorateTracker } from "./combat/tracker";
import { CARD, CardModel } from "./data/card-model";
import { effectModel, TIMED } from "./data/effect-model";
import { IncarnateActor } from "./documents/actor";
import { IncarnateEffect } from "./documents/effect";
import { IncarnateItem } from "./documents/item";
import { IncarnateMessage } from "./documents/message";
import { guardFormat } from "./format";
import { games, type Game, type Subtype } from "./game";
import { acceptRollsOnHotbar } from "./hotbar";
import { registerSettings } from "./settings";
import { redrawSheetsWithClock } from "./sheets/character-sheet";
import { followClock } from "./table/clock";
import { followWounds } from "./table/conditions";
import { registerLinks } from "./table/links";
import { followPlaces } from "./table/places";
import { hideUnplayedPacks } from "./table/sidebar";
import { offerTools } from "./tools/openers";
import { registerTemplates } from "./ui/templates";

function registerSubtypes(name: "Actor" | "Item", subtypes: Record<string, Subtype>): void {
  for (const [type, { model, sheet }] of Object.entries(subtypes)) {
    Object.assign(CONFIG[name].dataModels, { [type]: model });
    foundry.applications.apps.DocumentSheetConfig.registerSheet(
      foundry.documents[name],
      game.system.id,
      sheet as never,
      {
        types: [type],
        makeDefault: true,
        label: "INCARNATE.sheet.label",
      },
    );
  }
}

function registerGame({ actors, items, statuses = [] }: Game): void {
  registerSubtypes("Actor", actors);
  registerSubtypes("Item", items);
  for (const [type, { bar }] of Object.entries(actors))
    CONFIG.Actor.trackableAttributes[type] = { bar: [bar], value: [] };
  CONFIG.statusEffects.push(...statuses.filter(({ id }) => !CONFIG.statusEffects.some((known) => known.id === id)));
}

function init(rules: object): void {
  Object.assign(CONFIG.Actor, { documentClass: IncarnateActor });
  Object.assign(CONFIG.Item, { documentClass: IncarnateItem });
  Object.assign(CONFIG.ActiveEffect, { documentClass: IncarnateEffect });
  Object.assign(CONFIG.ChatMessage, { documentClass: IncarnateMessage });
  Object.assign(CONFIG.Combat, { documentClass: IncarnateCombat });
  Object.assign(CONFIG.ActiveEffect.dataModels, { [TIMED]: effectModel() });
  Object.assign(CONFIG.ChatMessage.dataModels, { [CARD]: CardModel });
  CONFIG.time.roundTime = games[0]?.rulebook.roundSeconds ?? 0;
  games.forEach(registerGame);
  registerTemplates();
  registerLinks();
  registerSettings();
  game.incarnate = makeApi(rules);
}

export function register(played: Game[], rules: object): void {
  games.push(...played);
  Hooks.once("init", () => init(rules));
  Hooks.once("setup", () => void catalogueReady());
  Hooks.once("ready", finishPlans);
  guardFormat();
  keepCatalogueCurrent();
  keepCardsCurrent();
  redrawSheetsWithClock();
  followClock();
  followWounds();
  followPlaces();
  hideUnplayedPacks();
  decorateTracker();
  offerTools();
  acceptRollsOnHotbar();
}
