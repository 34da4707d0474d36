import { changesTo, removeEffect, type AddEffect, type Change } from "../../../resolution/changes";
import type { EffectData } from "../../../resolution/character";
import { after } from "../../../resolution/forecast";
import { note, type Choice, type Note, type Outcome, type Part } from "../../../resolution/outcome";
import { Refusal, type Limit, type Phrase } from "../../../resolution/phrase";
import { isSoul, type EffectState, type OrpheusTable, type Soul } from "./types";

export type Heading = Pick<Outcome, "title" | "subtitle" | "img">;

export const effect = (
  name: Phrase,
  img: string,
  system: Partial<EffectData<EffectState>>,
  statuses?: string[],
): AddEffect => ({
  kind: "effect",
  name,
  img,
  statuses,
  system,
});

/** One action as it unfolds. Each part of it sees the characters as the parts before have left them. */
export class Play {
  readonly parts: Part[] = [];
  /** Willpower has been spent on it. */
  willed = false;
  readonly #changed = new Map<string, { was: Soul; soul: Soul; changes: Change[] }>();

  constructor(
    private readonly first: Soul,
    readonly table: OrpheusTable,
    readonly waived = false,
  ) {}

  /** Who acts. */
  get self(): Soul {
    return this.current(this.first);
  }

  current(soul: Soul): Soul {
    return this.#changed.get(soul.uuid)?.soul ?? soul;
  }

  at(uuid: string): Soul {
    const found = uuid === this.first.uuid ? this.first : this.table.character(uuid);
    if (!isSoul(found)) throw new Refusal("INCARNATE.refusal.otherGame", { name: found.name });
    return this.current(found);
  }

  /** Those of these characters who are still in the world. */
  surviving(uuids: string[]): Soul[] {
    return [...new Set(uuids)].flatMap((uuid) => {
      try {
        return [this.at(uuid)];
      } catch (error) {
        if (error instanceof Refusal) return [];
        throw error;
      }
    });
  }

  change(soul: Soul, ...changes: Change[]): void {
    const { was = soul, changes: earlier = [] } = this.#changed.get(soul.uuid) ?? {};
    this.#changed.set(soul.uuid, { was, soul: after(this.current(soul), changes), changes: [...earlier, ...changes] });
  }

  /** Ends each of a character's effects whose state matches. */
  end(soul: Soul, matches: (state: EffectState) => unknown): void {
    // Those that this action has made are not yet there to remove.
    const stored = new Set((this.#changed.get(soul.uuid)?.was ?? soul).effects.map(({ _id }) => _id));
    const ending = this.current(soul).effects.filter((each) => stored.has(each._id) && matches(each.system.state));
    this.change(soul, ...ending.map(({ _id }) => removeEffect(_id)));
  }

  note(text: Phrase, tone?: Note["tone"]): void {
    this.parts.push(note(text, tone));
  }

  tellGM(text: Phrase): void {
    this.parts.push({ ...note(text), secret: true });
  }

  offer({ uuid }: Soul, ...choices: Choice[]): void {
    this.parts.push({ kind: "offer", actor: uuid, choices });
  }

  /** Stops at a limit of the game, unless the GM has waived it. */
  heed(limit: Limit | undefined | false): void {
    if (limit && !this.waived) throw limit;
  }

  outcome(heading: Heading): Outcome {
    const changes = [...this.#changed.values()].flatMap((each) => changesTo(each.soul, each.changes));
    return { img: this.first.img, ...heading, parts: this.parts, changes };
  }
}
