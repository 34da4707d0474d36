import type { Character } from "../../resolution/character";
import { phrase, type Phrase } from "../../resolution/phrase";
import { askAndGain } from "../actions/gain";
import { actorAt, ownedActors } from "../actors";
import { catalogueReady, copyOf } from "../catalogue";
import { knownCharacter } from "../data/character-model";
import { gameName } from "../game";
import { playedGames } from "../settings";
import { actions, Application, parts } from "../ui/application";
import { isRepeat } from "../ui/buttons";
import { actorOptions, Form, type Option } from "../ui/form";
import { byName, reporting } from "../words";
import {
  canTake,
  listenToShelf,
  entryAt,
  library,
  matching,
  openEntry,
  PAGE,
  shelvedView,
  type Shelved,
} from "./library";

const COSTS = { min: -10_000, max: 10_000 };
const ANY: Option = { value: "", label: phrase("INCARNATE.browser.any") };

/** Puts the filters to a form. Each offers only what the ones before it have left. */
function filtered(form: Form, all: Shelved[]) {
  const played = playedGames();
  let entries = all.filter(({ game: its }) => played.includes(its));
  function narrow(name: string, valueOf: (each: Shelved) => string, labelOf: (each: Shelved) => Phrase): void {
    const samples = new Map(entries.map((each) => [valueOf(each), each]));
    const options = [...samples].flatMap(([value, each]) => (value ? { value, label: labelOf(each) } : []));
    const chosen = form.select(
      name,
      phrase(`INCARNATE.browser.${name}`),
      [ANY, ...options.toSorted((a, b) => byName(a.label, b.label))],
      "",
    );
    if (chosen) entries = entries.filter((each) => valueOf(each) === chosen);
  }
  narrow(
    "game",
    (each) => each.game.id,
    (each) => gameName(each.game),
  );
  narrow(
    "kind",
    ({ entry }) => entry.type,
    ({ entry }) => phrase(`TYPES.Item.${entry.type}`),
  );
  narrow(
    "category",
    ({ category }) => category,
    ({ category }) => category,
  );
  const [least, most] = ["least", "most"].map((end) =>
    form.optionalNumber(end, phrase(`INCARNATE.browser.${end}`), COSTS),
  );
  if ((least ?? most) !== undefined)
    entries = entries.filter(({ cost }) => cost !== undefined && cost >= (least ?? cost) && cost <= (most ?? cost));
  const takers = [ANY, ...actorOptions(ownedActors())];
  return { entries, taker: form.select("taker", phrase("INCARNATE.browser.taker"), takers, "") };
}

const SLICE_MS = 3;

/** Yields what a character can take so far, a slice of time at a go, since each entry is judged by every rule. */
function* judging(character: Character, found: Shelved[], most: number): Generator<Shelved[], Shelved[]> {
  const allowed: Shelved[] = [];
  let until = performance.now() + SLICE_MS;
  for (const each of found) {
    if (canTake(character, each) && allowed.push(each) > most) break;
    if (performance.now() < until) continue;
    yield allowed;
    until = performance.now() + SLICE_MS;
  }
  return allowed;
}

/** Searches our compendia and the world's Items. */
export class Browser extends Application {
  static override DEFAULT_OPTIONS: object = {
    id: "incarnate-browser",
    classes: ["inc-browser"],
    window: { title: "INCARNATE.browser.title", resizable: true },
    position: { width: 560, height: 680, left: 20 },
    actions: actions<Browser>({
      read: (_app, { value }) => openEntry(value),
      more: (app) => app.#show(app.#most + PAGE),
      take: async (app, { value }, event) =>
        isRepeat(event) || askAndGain(actorAt(app.#typed.get("taker") ?? ""), copyOf(await entryAt(value))),
    }),
  };

  static override PARTS = parts({ body: "core/browser" });

  readonly #typed = new Map<string, string>();

  #most = PAGE;
  #judging: Iterator<Shelved[]> | undefined;
  #judged: Shelved[] | undefined;

  #show(most: number): Promise<unknown> {
    this.#most = most;
    this.#judging = this.#judged = undefined;
    return this.render();
  }

  /** Goes on between keystrokes until the page is full, unless a newer search takes its place. */
  async #judgeOn(search: Iterator<Shelved[], Shelved[]>): Promise<unknown> {
    await new Promise((resolve) => setTimeout(resolve));
    if (search !== this.#judging || !this.rendered) return undefined;
    const { done, value } = search.next();
    if (!done) return this.#judgeOn(search);
    this.#judged = value;
    return this.render();
  }

  #allowed(character: Character, found: Shelved[]): { listed: Shelved[]; looking: boolean } {
    if (this.#judged) return { listed: this.#judged, looking: false };
    const search = (this.#judging = judging(character, found, this.#most));
    const { done, value } = search.next();
    if (!done) void reporting(() => this.#judgeOn(search));
    return { listed: value, looking: !done };
  }

  protected override async _prepareContext(options: object) {
    await catalogueReady();
    const form = new Form(this.#typed);
    const query = this.#typed.get("query") ?? "";
    const { entries, taker } = filtered(form, await library());
    const character = taker && knownCharacter(actorAt(taker));
    const found = matching(entries, query);
    const { listed, looking } = character ? this.#allowed(character, found) : { listed: found, looking: false };
    this.#judged = undefined;
    const shown = listed.slice(0, this.#most).map(shelvedView);
    return {
      ...(await super._prepareContext(options)),
      query,
      fields: form.fields,
      shelf: { entries: shown, more: listed.length > this.#most, looking, takes: !!character, kinds: true },
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    listenToShelf(this.element);
    this.element.addEventListener("input", (event) => {
      const { name, value } = event.target as HTMLInputElement;
      this.#typed.set(name, value);
      this.element.querySelector(".inc-shelf")?.scrollTo(0, 0);
      void this.#show(PAGE);
    });
    this.element.querySelector("input")?.focus();
  }
}
