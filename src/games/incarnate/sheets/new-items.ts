import { askAndGain, gainAsked } from "../../../core/actions/gain";
import { loadEntry } from "../../../core/catalogue";
import { wordedOptions } from "../../../core/ui/form";
import { ask } from "../../../core/ui/prompt";
import { draftItem, stored, type ActorDocument } from "../../../core/writes";
import { phrase } from "../../../resolution/phrase";
import type { Picks } from "../../../resolution/rulebook";
import { specialisationOf } from "../../../resolution/slug";
import { acquire, NEW_SKILL } from "../rules/acquire";
import { ATTRIBUTES, RATING_RANGE, type IncarnateItem } from "../rules/types";
import { incarnateTable, personOf } from "./people";

/** Learns a Skill that a search turned up. */
export async function learn(actor: ActorDocument, slug: string, given: Picks = {}): Promise<void> {
  await askAndGain(actor, await loadEntry(slug, ["incarnate-skill"]), {
    ...given,
    choice: specialisationOf(slug) || undefined,
  });
}

/** Makes an Item of the user's own. A Skill is ready to roll at once; anything else opens to be filled in. */
export async function createCustom(
  actor: ActorDocument,
  type: string,
  usualName: string,
  given: Picks = {},
): Promise<void> {
  const isSkill = type === "incarnate-skill";
  const title = phrase("INCARNATE.sheet.create", { kind: phrase(`TYPES.Item.${type}`) });
  const asked = await ask({ title, submit: phrase("INCARNATE.add") }, (form) => {
    const name = form.requiredText("name", phrase("INCARNATE.name"), isSkill ? usualName : "");
    const limit =
      isSkill &&
      form.select(
        "limit",
        phrase("INCARNATE.skill.limit"),
        wordedOptions("INCARNATE.trait", ATTRIBUTES),
        "intelligence",
      );
    const level = isSkill ? form.number("level", phrase("INCARNATE.skill.rating"), RATING_RANGE, NEW_SKILL) : undefined;
    if (!name) return undefined;
    const entry = stored<IncarnateItem>(draftItem({ name, type, system: limit ? { limit } : {} }));
    // Tried here, so that a name already taken is refused while it can still be changed.
    acquire(personOf(actor), entry, { ...given, level }, incarnateTable);
    return { entry, level };
  });
  const item = asked && (await gainAsked(actor, asked.entry, { ...given, level: asked.level }));
  if (!isSkill) await item?.sheet?.render(true);
}
