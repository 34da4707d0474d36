import type { Choice } from "../resolution/outcome";
import { phrase, Refusal } from "../resolution/phrase";
import { reporting, say } from "./words";

/** What a row of a sheet adds to Foundry's drag data. */
export interface DraggedRoll extends Choice {
  actor: string;
  name: string;
  img: string;
}

async function assignMacro({ actor, name, img, label, action }: DraggedRoll, slot: number | string): Promise<void> {
  // As JSON, names stay text in the script.
  const command = `game.incarnate.click(${JSON.stringify(actor)}, ${JSON.stringify({ label, action })}, event);`;
  const macro =
    game.macros.find((own) => own.isAuthor && own.command === command) ??
    (await Macro.create({
      name: say(phrase("INCARNATE.labelled", { name, value: label })),
      type: "script",
      img,
      command,
    }));
  if (!macro) throw new Refusal("INCARNATE.refusal.notSaved");
  await game.user.assignHotbarMacro(macro, slot as number);
}

export function acceptRollsOnHotbar(): void {
  Hooks.on("hotbarDrop", (_bar, data, slot) => {
    const { roll } = data as { roll?: DraggedRoll };
    if (!roll) return true;
    void reporting(() => assignMacro(roll, slot));
    return false;
  });
}
