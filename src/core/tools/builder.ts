import { slugOf, type Character } from "../../resolution/character";
import { phrase, Refusal } from "../../resolution/phrase";
import { askAndGain, createCustom, gainAsked } from "../actions/gain";
import { copyOf } from "../catalogue";
import { characterOf } from "../data/character-model";
import { gameOf } from "../game";
import { CharacterSheet } from "../sheets/character-sheet";
import { editingActions } from "../sheets/document-sheet";
import { acceptDrop } from "../sheets/drops";
import type { Row, Section } from "../sheets/rows";
import { tabsOf, withProblems } from "../sheets/tabs";
import { actions, parts } from "../ui/application";
import { around } from "../ui/buttons";
import { say } from "../words";
import { inTurn, stored, update, type ActorDocument } from "../writes";
import type { Guide, Shelf, Step } from "./guide";
import {
  listenToShelf,
  entryAt,
  library,
  matching,
  openEntry,
  PAGE,
  shelvedView,
  usualPicks,
  type Shelved,
} from "./library";

export function guideTo(character: Character, actor: ActorDocument): Guide {
  const guide = gameOf(actor).tools.guide(character, actor);
  if (!guide) throw new Refusal("INCARNATE.refusal.unknownAction", { actor: actor.name });
  return guide;
}

/** A list from the sheet, without what belongs to play. */
const forBuilding = (section: Section, stride = 0): Section => ({
  ...section,
  pack: undefined,
  offers: undefined,
  empty: section.fields?.length ? undefined : phrase("INCARNATE.sheet.nothingYet"),
  rows: section.rows.map((row): Row => ({
    ...row,
    roll: undefined,
    picks: false,
    offers: undefined,
    buttons: section.unprinted ? row.buttons : row.buttons?.filter(({ worded }) => !worded),
    stride: row.input && stride,
  })),
});

function shelfView(shelf: Shelf, entries: Shelved[], query: string, most: number, { items }: Character) {
  const { types, recommended = [], given } = shelf;
  const rank = ({ slug, entry }: Shelved) =>
    types.indexOf(entry.type) + (recommended.includes(slug) ? 0 : types.length);
  const found = matching(
    entries.filter(({ entry }) => types.includes(entry.type) && (shelf.holds?.(entry) ?? true)),
    query,
  ).toSorted((a, b) => rank(a) - rank(b));
  const held = items.filter(({ system }) => (Reflect.get(system, "life") || undefined) === given?.within);
  const views = found.slice(0, most).map((each) => ({
    ...shelvedView(each),
    ...(shelf.unpriced && { cost: 0 }),
    recommended: recommended.includes(each.slug),
    held: held.some((item) => item.type === each.entry.type && slugOf(item) === each.slug),
  }));
  return { entries: views, more: found.length > most, bare: !query, takes: true, kinds: types.length > 1 };
}

/** Guides the making of a character, a step at a time. It edits the real actor, so nothing is lost by leaving. */
export class Builder extends CharacterSheet {
  static override DEFAULT_OPTIONS: object = {
    classes: ["inc-builder"],
    sheetConfig: false,
    position: { width: 1000, height: 700 },
    actions: {
      ...actions<Builder>({
        read: (_app, { value }) => openEntry(value),
        go: (builder, { value = "" }) => builder.#go(value),
        more(builder) {
          builder.#most += PAGE;
          return builder.render();
        },
        nudge: (builder, { name = "", by }, event) => builder.#nudge(name, Number(by), event),
      }),
      ...editingActions<Builder>({
        take: (builder, { value }) => builder.#take(value),
        task: (builder, { value }) => builder.#step.tasks?.[Number(value)]?.run(),
        createItem({ actor, query }, { type = "" }, event) {
          const within = around(event, "[data-item-id]")?.dataset.itemId;
          return gameOf(actor).tools.createItem?.(actor, type, query, { within }) ?? createCustom(actor, type);
        },
        async finish(builder) {
          await builder.close();
          await builder.actor.sheet?.render(true);
        },
      }),
    },
  };

  static override PARTS = parts({ header: "core/header", body: "core/builder" });

  static override TABS = tabsOf("story");

  #at = "";
  #most = PAGE;
  #library: Shelved[] = [];

  static open(actor: ActorDocument): Promise<unknown> {
    guideTo(characterOf(actor), actor);
    const id = `incarnate-builder-${actor.uuid.replaceAll(".", "-")}`;
    const shown: unknown = foundry.applications.instances.get(id);
    const classes = [`inc-game-${gameOf(actor).id}`];
    return (shown instanceof Builder ? shown : new Builder({ document: actor, id, classes })).render({ force: true });
  }

  override get title(): string {
    return say(phrase("INCARNATE.builder.title", { name: this.actor.name }));
  }

  #stepIn({ steps }: Guide): Step {
    return steps.find(({ id }) => id === this.#at) ?? (steps[0] as Step);
  }

  get #step(): Step {
    return this.#stepIn(guideTo(this.character, this.actor));
  }

  async #go(id: string): Promise<void> {
    this.#at = id;
    this.#most = PAGE;
    this.query = "";
    await this.render();
    if (this.rendered) this.element.querySelector("[aria-current=step]")?.scrollIntoView({ block: "nearest" });
  }

  /** Reads the stored number in its turn, so that each of a quick run of clicks counts. */
  #nudge(name: string, by: number, event: Event): Promise<unknown> {
    this.checkEditable();
    const document = this.itemAt(event) ?? this.actor;
    return inTurn(this.actor.uuid, () =>
      update(document, { [name]: Number(foundry.utils.getProperty(stored<object>(document), name)) + by }),
    );
  }

  async #take(uuid?: string): Promise<unknown> {
    const entry = copyOf(await entryAt(uuid));
    const { given, quick } = this.#step.shelf ?? {};
    const usual = quick ? usualPicks(characterOf(this.actor), entry, given) : undefined;
    return usual?.complete ? gainAsked(this.actor, entry, usual.picks) : askAndGain(this.actor, entry, given);
  }

  protected override accept(document: unknown): Promise<void> {
    return acceptDrop(this.actor, document, this.#step.shelf?.given);
  }

  protected override async _prepareContext(options: object): Promise<object> {
    this.#library = await library();
    return super._prepareContext(options);
  }

  protected override view(character: Character): object {
    const guide = guideTo(character, this.actor);
    const { steps, problems } = guide;
    const step = this.#stepIn(guide);
    const place = steps.indexOf(step);
    return {
      concept: Reflect.get(character.system, "concept") as string,
      steps: steps.map(({ id, title, indented }) => ({ id, title, indented, current: id === step.id })),
      step: {
        ...step,
        sections: withProblems(step.sections(), problems).map((section) => forBuilding(section, step.stride)),
      },
      shelf: step.shelf && shelfView(step.shelf, this.#library, this.query, this.#most, character),
      back: steps[place - 1]?.id,
      next: steps[place + 1]?.id,
      budgets: [...guide.budgets, ...(step.budgets ?? [])],
      problems,
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    listenToShelf(this.element);
    this.element.addEventListener("input", ({ target }) => {
      if ((target as HTMLInputElement).type !== "search") return;
      this.#most = PAGE;
      this.element.querySelector(".inc-shelf")?.scrollTo(0, 0);
    });
  }
}
