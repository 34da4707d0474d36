import { entryModel } from "../../../core/data/entry-model";
import { flag, group, listOf, oneOf, results, steps, text, whole } from "../../../core/data/fields";
import { SEVERITIES } from "../../../resolution/health-track";
import { ECHO } from "../rules/tables";
import { BENEFITS, SKILLS, type Benefit, type ItemData, type Kind } from "../rules/types";

const LEVEL = { min: 1, max: 5 };

const procedure = () => ({ steps: steps(), results: results() });
const levelled = () => ({
  level: whole(1, LEVEL),
  minLevel: whole(1, LEVEL),
  maxLevel: whole(1, LEVEL),
  choice: text(),
});

export const ITEM_MODELS = {
  horror: entryModel<ItemData["horror"]>(() => ({
    ...procedure(),
    shade: text(),
    tier: whole(1, { min: 1, max: 3 }),
    benefit: group<Benefit>({
      kind: oneOf(BENEFITS, "dice"),
      value: whole(2, { min: 0, max: 10 }),
      needs: text(),
      lasts: whole(0, { min: 0 }),
    }),
  })),
  stain: entryModel<ItemData["stain"]>(() => ({ ...procedure(), ...levelled(), choices: listOf(text()) })),
  merit: entryModel<ItemData["merit"]>(() => ({ ...procedure(), ...levelled(), memories: listOf(text()) })),
  shade: entryModel<ItemData["shade"]>(() => ({
    favoured: listOf(text()),
    horrors: listOf(text()),
    banned: listOf(text()),
  })),
  lament: entryModel<ItemData["lament"]>(() => ({ echo: whole(1, ECHO), tethers: whole(0, { min: 0, max: 10 }) })),
  specialty: entryModel<ItemData["specialty"]>(() => ({ skill: oneOf(SKILLS, "academics") })),
  tether: entryModel<ItemData["tether"]>(() => ({})),
  weapon: entryModel<ItemData["weapon"]>(() => ({
    skill: oneOf(SKILLS, "weaponry"),
    bonus: whole(1, { min: 0, max: 20 }),
    severity: oneOf(SEVERITIES, "lethal"),
    again: whole(10, { min: 8, max: 10 }),
    burst: whole(0, { min: 0, max: 3 }),
    ghostly: flag(),
  })),
  armour: entryModel<ItemData["armour"]>(() => ({ rating: whole(1, { min: 0, max: 20 }), worn: flag(true) })),
  gear: entryModel<ItemData["gear"]>(() => ({})),
} satisfies Record<Kind, unknown>;
