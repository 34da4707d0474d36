import type { Game } from "../../core/game";
import { calls } from "./calls";
import { LivingModel, SpookModel } from "./data/actors";
import { ITEM_MODELS } from "./data/items";
import { ICONS } from "./rules/icons";
import { rulebook } from "./rules/rulebook";
import { ATTRIBUTES, SKILLS, type Kind } from "./rules/types";
import { actionForm, awardForm, picksForm } from "./sheets/action-forms";
import { OrpheusItemSheet } from "./sheets/item-sheet";
import { LivingSheet, SpookSheet } from "./sheets/soul-sheet";

const kinds = Object.keys(ITEM_MODELS) as Kind[];

export const orpheus: Game = {
  id: "orpheus",
  actors: {
    spook: { model: SpookModel, sheet: SpookSheet, img: ICONS.spook, linked: true, bar: "vitality" },
    living: { model: LivingModel, sheet: LivingSheet, img: ICONS.living, linked: false, bar: "health" },
  },
  items: Object.fromEntries(
    kinds.map((kind) => [`orpheus-${kind}`, { model: ITEM_MODELS[kind], sheet: OrpheusItemSheet, img: ICONS[kind] }]),
  ),
  rulebook,
  indexed: ["choices"],
  paths: {
    ...Object.fromEntries(ATTRIBUTES.map((slug) => [slug, `attributes.${slug}`])),
    ...Object.fromEntries(SKILLS.map((slug) => [slug, `skills.${slug}`])),
    size: "size",
    echo: "echo",
    morality: "morality",
    spite: "spite.rating",
    "spite-points": "spite.points",
    vitality: "vitality.value",
    willpower: "willpower.value",
  },
  ratedTypes: ["orpheus-merit", "orpheus-stain", "orpheus-horror"],
  statuses: [],
  partials: { "inc-pool-traits": "games/orpheus/traits" },
  calls,
  actionForm,
  awardForm,
  picksForm,
};
