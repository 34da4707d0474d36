import type { Character } from "../../resolution/character";
import { phrase } from "../../resolution/phrase";
import { embeddedWrites } from "../actions/embedded";
import { knownCharacter } from "../data/character-model";
import { isPlace } from "../game";
import type { DraggedRoll } from "../hotbar";
import { actions, parts, type Parts } from "../ui/application";
import { reporting } from "../words";
import type { ActorDocument } from "../writes";
import { documentSheet, editingActions, type DocumentSheetShape } from "./document-sheet";
import { acceptDrop, droppedDocument } from "./drops";
import { editorView } from "./editing";
import { editEffect } from "./effects";
import { choiceIn } from "./odds-tip";
import { itemRow } from "./rows";

const Base = documentSheet<typeof DocumentSheetShape<ActorDocument>>(foundry.applications.sheets.ActorSheetV2);

/** The buttons beside a sheet's tabs. Those that `edits` are for its owners. */
export const sheetTools: { name: string; icon: string; edits?: boolean; open(actor: ActorDocument): unknown }[] = [];

/** What every game's character sheet shares: drops, drags, effects, biography, and the limited view. */
export abstract class CharacterSheet<Snapshot extends Character = Character> extends Base {
  static override DEFAULT_OPTIONS: object = {
    classes: ["inc-character"],
    actions: {
      ...actions<CharacterSheet>({
        tool: ({ actor }, { value }) => sheetTools.find(({ name }) => name === value)?.open(actor),
      }),
      ...editingActions<CharacterSheet>({
        editEffect: ({ actor }, { value }) => editEffect(actor, value),
        endEffect: ({ actor }, { value = "" }) => embeddedWrites(actor, "ActiveEffect").remove([value]),
        toggleStatus: ({ actor }, { value = "" }) => actor.toggleStatusEffect(value),
      }),
    },
  };

  /** The character as this user may know it. */
  get character(): Snapshot {
    return knownCharacter(this.actor) as Snapshot;
  }

  /** The game's own part of the template context. */
  protected abstract view(character: Snapshot): object;

  /** If the rules cannot read a character, the sheet lists what they hold, so that the bad part can be removed. */
  #viewOrDamage(): object {
    try {
      return this.view(this.character);
    } catch (error) {
      console.warn(error);
      const end = { icon: "xmark", label: phrase("INCARNATE.effect.end"), action: "endEffect" };
      const effects = this.actor.effects.map(({ id, name }) => ({ key: id, name, buttons: [{ ...end, value: id }] }));
      const rows = [...effects, ...this.character.items.map((item) => itemRow(item))];
      return { damaged: { title: phrase("INCARNATE.sheet.holdings"), rows } };
    }
  }

  protected override _configureRenderParts(options: object): Parts {
    return this.actor.limited ? parts({ limited: "core/limited" }) : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const { actor } = this;
    const editor = (path: string) => editorView(actor, path, phrase(`INCARNATE.editor.${path}`), this.isEditable);
    const context = { ...(await super._prepareContext(options)), description: await editor("description") };
    if (actor.limited) return context;
    return {
      ...context,
      ...this.#viewOrDamage(),
      tabs: this._prepareTabs("main"),
      place: isPlace(actor),
      tools: isPlace(actor) ? [] : sheetTools.filter(({ edits }) => !edits || this.isEditable),
      biography: !isPlace(actor) && (await editor("biography")),
      gmNotes: game.user.isGM && (await editor("gmNotes")),
    };
  }

  /** Open to all, so that a reader's drop is answered with the reason. */
  protected _canDragDrop(): boolean {
    return true;
  }

  protected _onDrop(event: DragEvent): Promise<void> {
    return reporting(async () => {
      const data = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
      if (!Hooks.call("dropActorSheetData", this.actor, this as never, data as never)) return;
      const document = await droppedDocument(event);
      // Lists keep themselves in order, so a row dropped on its own sheet has nowhere to go.
      if (!document || (document instanceof Item && document.parent === this.actor)) return;
      this.checkEditable();
      await this.accept(document);
    });
  }

  protected accept(document: unknown): Promise<void> {
    return acceptDrop(this.actor, document);
  }

  protected _onDragStart(event: DragEvent): void {
    const { actor } = this;
    const row = event.currentTarget as HTMLElement;
    const item = actor.items.get(row.dataset.itemId ?? "");
    const choice = choiceIn(row.querySelector<HTMLElement>(".inc-name")?.dataset ?? {});
    const roll: DraggedRoll | undefined = choice && {
      ...choice,
      actor: actor.uuid,
      name: actor.name,
      img: item?.img ?? actor.img ?? "",
    };
    event.dataTransfer?.setData("text/plain", JSON.stringify({ type: "IncarnateRoll", ...item?.toDragData(), roll }));
  }
}

/** Sheets show how much time each effect has left. */
export function redrawSheetsWithClock(): void {
  Hooks.on("updateWorldTime", () => {
    for (const app of foundry.applications.instances.values() as Iterable<unknown>) {
      if (app instanceof CharacterSheet) void app.render();
    }
  });
}
