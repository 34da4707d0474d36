import { editingActions } from "../../../core/sheets/document-sheet";
import { acceptDrop, droppedDocument } from "../../../core/sheets/drops";
import { controlsOf } from "../../../core/sheets/editing";
import { descriptionView, isWithheld, ItemSheetBase } from "../../../core/sheets/entry-sheet";
import type { Row } from "../../../core/sheets/rows";
import { drawnLists, tabsOf } from "../../../core/sheets/tabs";
import { parts, type Parts } from "../../../core/ui/application";
import type { FieldView } from "../../../core/ui/form";
import { reporting } from "../../../core/words";
import { stored, type ActorDocument, type ItemDocument } from "../../../core/writes";
import { apparent } from "../../../resolution/character";
import { phrase, Refusal } from "../../../resolution/phrase";
import { isDisadvantage } from "../rules/features";
import { pastOf, rapportOf } from "../rules/personas";
import { problemsOf } from "../rules/problems";
import type { Trait } from "../rules/traits";
import { ofKind, type Feature, type Life, type Person } from "../rules/types";
import { ledgerOf, risingSection } from "./experience-view";
import { featureRow, featureSections, markSection, ritualSection } from "./item-rows";
import { yearLabel } from "./labels";
import { createCustom, learn } from "./new-items";
import { personOf } from "./people";
import { attributeRows, PANELS, pointsView } from "./person-view";
import { chanceFor, channelChoice, lifeOffers, rapportLabels } from "./timeline";
import { skillSections, traitRow } from "./trait-rows";

/** When a life was lived, and in what tongue. */
export function lifeFields(item: ItemDocument): FieldView[] {
  const control = controlsOf(item);
  const years = (["born", "died"] as const).map((path): FieldView => {
    const year = stored<Life>(item).system[path];
    return {
      ...control(path, phrase(`INCARNATE.life.${path}`)),
      control: "text",
      reads: "year",
      value: year === null ? "" : yearLabel(year),
    };
  });
  return [...years, control("tongue", phrase("INCARNATE.life.tongue"), { wide: true })];
}

function lifeView(person: Person, life: Life, sheet: LifeSheet) {
  const { _id: id } = life;
  const past = pastOf(person, life);
  const problems = problemsOf(person, id);
  const channelRow = (trait: Trait): Row => ({
    ...traitRow(trait),
    roll: trait.kind === "channel" ? undefined : channelChoice(id, trait.slug, trait.name),
  });
  const advantageRow = (feature: Feature): Row => ({
    ...featureRow(person, feature),
    roll: isDisadvantage(feature) ? undefined : channelChoice(id, feature._id, feature.name),
  });
  const rapport = {
    title: phrase("INCARNATE.category.rapport"),
    rows: rapportOf(person, life).map((each) => featureRow(person, each)),
    empty: phrase("INCARNATE.life.rapportHint"),
    pack: "incarnate-features",
  };
  const lists = {
    skills: () => skillSections(past.traits, sheet.query, channelRow, false),
    features: () => [
      ...featureSections(ofKind(past.items, "feature"), advantageRow),
      rapport,
      ...(past.channel === undefined ? [] : [ritualSection(person, past.items, false)]),
      ...(ofKind(past.items, "mark").length ? [markSection(past.items)] : []),
    ],
    experience: () => [risingSection(person, id)],
  };
  return {
    attributes: attributeRows(past.traits, channelRow),
    panels: PANELS,
    lists: drawnLists(sheet, lists, problems),
    allegiances: rapportLabels(person, life),
    chance: chanceFor(person, id),
    offers: lifeOffers(person, life),
    ledger: sheet.draws("experience") && ledgerOf(person, id),
    points: { ...pointsView(person, id), stored: life.system.points },
    problems,
  };
}

/** A past life's own sheet. Its Skills and Features are its Incarnate's Items, and a click on one channels it. */
export class LifeSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS: object = {
    classes: ["inc-person", "inc-life"],
    position: { width: 820, height: 620 },
    actions: editingActions<LifeSheet>({
      learn: (sheet, { value = "" }) => learn(sheet.#incarnate, value, sheet.#within),
      createItem: (sheet, { type = "" }) => createCustom(sheet.#incarnate, type, sheet.query, sheet.#within),
    }),
  };

  static override PARTS = parts({
    header: "games/incarnate/header",
    side: "games/incarnate/life-side",
    tabs: "core/tabs",
    body: "core/character-body",
    footer: "games/incarnate/points",
  });

  static override TABS = tabsOf("skills", "features", "experience", "story");

  get #incarnate(): ActorDocument {
    if (!this.actor) throw new Refusal("INCARNATE.refusal.lifeAlone");
    return this.actor;
  }

  get #within() {
    return { within: this.document.id ?? "" };
  }

  /** A life that belongs to nobody has no traits to show. */
  get #withheld(): boolean {
    return !this.actor || isWithheld(this.document);
  }

  protected override _configureRenderParts(options: object): Parts {
    return this.#withheld ? parts({ limited: "core/limited" }) : super._configureRenderParts(options);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    const item = this.document;
    const life = stored<Life>(item);
    const description = await descriptionView(item, phrase("INCARNATE.editor.biography"), this.isEditable);
    const context = { ...(await super._prepareContext(options)), description };
    if (this.#withheld) return { ...context, notice: !this.actor && "INCARNATE.refusal.lifeAlone" };

    const whole = personOf(this.#incarnate);
    const control = controlsOf(item);
    const forGM = [
      control("concealed", phrase("INCARNATE.entry.concealed"), { wide: true }),
      control("free", phrase("INCARNATE.life.free"), { wide: true }),
    ];
    return {
      ...context,
      ...lifeView(game.user.isGM ? whole : apparent(whole), life, this),
      tabs: this._prepareTabs("main"),
      concept: life.system.concept,
      details: lifeFields(item),
      story: game.user.isGM ? forGM : [],
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // Its traits are other Items, so it is redrawn whenever the Incarnate is.
    if (this.actor) Reflect.set(this.actor.apps, this.id, this);
    // An Item's sheet takes no drops of its own on V13.
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => void reporting(() => this.#drop(event)));
  }

  async #drop(event: DragEvent): Promise<void> {
    const document = await droppedDocument(event);
    if (!document) return;
    this.checkEditable();
    await acceptDrop(this.#incarnate, document, this.#within);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (this.actor) Reflect.deleteProperty(this.actor.apps, this.id);
  }
}
