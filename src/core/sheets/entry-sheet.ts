import { slugOf, type Entry } from "../../resolution/character";
import { phrase, type Phrase } from "../../resolution/phrase";
import { parts, type Parts } from "../ui/application";
import type { FieldView } from "../ui/form";
import { stored, type ItemDocument } from "../writes";
import { documentSheet, editingActions, type DocumentSheetShape } from "./document-sheet";
import { controlsOf, editorView, type Controls } from "./editing";
import { deleteWorking, editWorking, workingsView } from "./workings";

export const ItemSheetBase = documentSheet<typeof DocumentSheetShape<ItemDocument>>(
  foundry.applications.sheets.ItemSheetV2,
);

const isKeptFromUser = (item: ItemDocument): boolean => stored<Entry>(item).system.concealed && !game.user.isGM;

/** Whether this user gets the limited view of an Item. */
export const isWithheld = (item: ItemDocument): boolean => item.limited || isKeptFromUser(item);

/** An Item's description, unless it is concealed from this user. */
export const descriptionView = async (item: ItemDocument, label: Phrase, editable: boolean) =>
  !isKeptFromUser(item) && editorView(item, "description", label, editable);

/** What a game shows on the sheet of one of its Items. */
export interface EntryView {
  /** A few words under the name. */
  facts: Phrase[];
  /** What a character's copy decides, such as its level. */
  taken?: FieldView[];
  /** What defines the entry. */
  details: FieldView[];
  /** Other entries that it points to. */
  links?: { label: Phrase; entries: { uuid: string; name: string }[] }[];
}

/** The sheet of an Item: its description, its game's own controls, and its rule entries. */
export abstract class EntrySheet<Snapshot extends Entry = Entry> extends ItemSheetBase {
  static override DEFAULT_OPTIONS: object = {
    classes: ["inc-entry"],
    position: { width: 520, height: 560 },
    actions: editingActions<EntrySheet>({
      editWorking: ({ document }, { value = "" }) => editWorking(document, value),
      deleteWorking: ({ document }, { value = "" }) => deleteWorking(document, value),
    }),
  };

  static override PARTS = parts({ header: "core/entry-header", tabs: "core/tabs", body: "core/entry-body" });

  static override TABS = {
    main: {
      tabs: [{ id: "description" }, { id: "details" }, { id: "rules" }],
      initial: "description",
      labelPrefix: "INCARNATE.tab",
    },
  };

  protected abstract view(entry: Snapshot, control: Controls): EntryView;

  protected override _configureRenderParts(options: object): Parts {
    return isWithheld(this.document) ? parts({ limited: "core/limited" }) : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const item = this.document;
    const entry = stored<Snapshot>(item);
    const description = await descriptionView(item, phrase("INCARNATE.tab.description"), this.isEditable);
    const context = { ...(await super._prepareContext(options)), description };
    if (isWithheld(item)) return context;

    const control = controlsOf(item);
    const view = this.view(entry, control);
    const slug = control("slug", phrase("INCARNATE.entry.slug"), {
      reads: "slug",
      hint: phrase("INCARNATE.entry.slugHint", { slug: slugOf(entry) }),
      wide: true,
    });
    const concealed = game.user.isGM ? [control("concealed", phrase("INCARNATE.entry.concealed"), { wide: true })] : [];
    return {
      ...context,
      ...view,
      tabs: this._prepareTabs("main"),
      facts: [phrase(`TYPES.Item.${item.type}`), ...view.facts],
      details: [...view.details, slug, ...concealed],
      workings: workingsView(item),
    };
  }
}
