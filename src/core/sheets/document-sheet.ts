import type { Entry } from "../../resolution/character";
import { phrase, Refusal } from "../../resolution/phrase";
import { click } from "../actions/click";
import { embeddedWrites } from "../actions/embedded";
import { catalogueReady } from "../catalogue";
import { characterOf } from "../data/character-model";
import { gameOf } from "../game";
import { actions, handlebarsApplication, type ApplicationShape, type RenderOptions } from "../ui/application";
import { around, isRepeat } from "../ui/buttons";
import { confirm } from "../ui/prompt";
import { reporting } from "../words";
import { isBusy, settled, stored, update, type ActorDocument, type ItemDocument } from "../writes";
import { enriched, saveInput, type Edited } from "./editing";
import { choiceIn, showOddsIn } from "./odds-tip";

declare class FoundrySheet<Document> extends ApplicationShape {
  readonly document: Document;
  readonly actor: Document extends ActorDocument ? ActorDocument : ActorDocument | null;
  readonly isEditable: boolean;
}

export declare class DocumentSheetShape<Document extends Edited = Edited> extends FoundrySheet<Document> {
  /** The ids of the Items whose descriptions are showing. */
  readonly unfolded: Set<string>;
  /** What is typed in the search box. */
  query: string;
  checkEditable(): void;
  /** Whether a tab's lists are wanted in the drawing that is under way. */
  draws(tab: string): boolean;
  /** The actor's Item whose row an event happened in. */
  itemAt(event: Event): ItemDocument | undefined;
}

/** Wraps the handlers that write, so that a reader who reaches one is told why not. */
export function editingActions<Sheet extends DocumentSheetShape>(handlers: Parameters<typeof actions<Sheet>>[0]) {
  const guarded = Object.entries(handlers).map(([name, handler]): [string, typeof handler] => [
    name,
    (sheet, data, event) => {
      sheet.checkEditable();
      return isRepeat(event) || handler(sheet, data, event);
    },
  ]);
  return actions<Sheet>(Object.fromEntries(guarded));
}

const SHARED_ACTIONS = {
  ...actions<DocumentSheetShape>({
    act({ actor }, data, event) {
      const choice = choiceIn(data);
      if (!actor || !choice || (isRepeat(event) && !("repeats" in data))) return undefined;
      return click(actor, choice, { shiftKey: event.shiftKey, dialog: "dialog" in data });
    },
    unfold(sheet, _data, event) {
      const id = sheet.itemAt(event)?.id ?? "";
      if (!sheet.unfolded.delete(id)) sheet.unfolded.add(id);
      return sheet.render();
    },
    openItem: (sheet, _data, event) => sheet.itemAt(event)?.sheet?.render(true),
    browse: (_sheet, { pack }) => game.packs.get(`incarnate.${pack}`)?.render(true),
  }),
  ...editingActions({
    async deleteItem(sheet, _data, event) {
      const item = sheet.itemAt(event);
      if (!item?.actor) return;
      const others = gameOf(item).rulebook.dependents?.(characterOf(item.actor), item.id ?? "").length;
      const question = phrase(others ? "INCARNATE.sheet.deleteWithAll" : "INCARNATE.sheet.deleteItem", {
        name: item.name,
      });
      if (await confirm(phrase("INCARNATE.delete"), phrase("INCARNATE.delete"), question))
        await embeddedWrites(item.actor, "Item").remove([item.id ?? ""]);
    },
    pickImage({ document }) {
      const callback = (img: string) => void reporting(() => update(document, { img }));
      return new foundry.applications.apps.FilePicker.implementation({
        type: "image",
        current: document.img ?? "",
        callback,
      }).browse();
    },
  }),
};

/** What the sheets of Actors and Items share: rows of Items, and saving one control at a time. */
export function documentSheet<Shape>(Base: unknown): Shape {
  return class IncarnateDocumentSheet extends handlebarsApplication<typeof FoundrySheet<Edited>>(Base) {
    static override DEFAULT_OPTIONS: object = {
      classes: ["inc-sheet"],
      window: { resizable: true },
      // Submitting the whole form would overwrite what others have changed since it was drawn.
      form: { handler: () => Promise.resolve() },
      actions: SHARED_ACTIONS,
    };

    readonly unfolded = new Set<string>();
    query = "";

    #opening = true;
    #coming: Promise<this> | undefined;

    /** One action is several writes, and they share a redraw. */
    override render(...given: Parameters<ApplicationShape["render"]>): Promise<this> {
      const key = this.actor?.uuid ?? "";
      if (!this.rendered || !isBusy(key) || given[0]) return super.render(...given);
      return (this.#coming ??= settled(key).then(() => {
        this.#coming = undefined;
        return super.render();
      }));
    }

    checkEditable(): void {
      if (!this.isEditable) throw new Refusal("INCARNATE.refusal.readOnly", { name: this.document.name });
    }

    /** Most of a redraw's time goes on markup, so after the first only the open tab's lists are made. */
    draws(tab: string): boolean {
      return this.#opening || this.tabGroups.main === tab;
    }

    override changeTab(tab: string, group: string, options?: object): void {
      super.changeTab(tab, group, options);
      void this.render();
    }

    itemAt(event: Event): ItemDocument | undefined {
      return this.actor?.items.get(around(event, "[data-item-id]")?.dataset.itemId ?? "");
    }

    protected override async _prepareContext(options: RenderOptions): Promise<object> {
      this.#opening = !!options.isFirstRender;
      await catalogueReady();
      const unfolded = [...this.unfolded].flatMap((id) => this.actor?.items.get(id) ?? []);
      const described = unfolded.map(async (item) => [
        item.id,
        { html: await enriched(item, stored<Entry>(item).system.description) },
      ]);
      return {
        ...(await super._prepareContext(options)),
        gm: game.user.isGM,
        query: this.query,
        unfolded: Object.fromEntries(await Promise.all(described)) as object,
      };
    }

    protected override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      showOddsIn(this.element, () => this.actor);
      this.element.addEventListener("input", (event) => {
        const input = event.target as HTMLInputElement;
        if (input.type !== "search") return;
        this.query = input.value;
        void this.render();
      });
    }

    protected override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every control for a reader, who still needs to look around.
      for (const control of this.element.querySelectorAll("[data-viewing]")) control.removeAttribute("disabled");
    }

    protected override _onChangeForm(config: object, event: Event): void {
      const input = event.target as HTMLInputElement;
      if (input.name) void reporting(() => saveInput(this.itemAt(event) ?? this.document, input));
      // Foundry reveals an editor's secret blocks from here.
      else if (around(event, "prose-mirror")) super._onChangeForm(config, event);
    }
  } as Shape;
}
