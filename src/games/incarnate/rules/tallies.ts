import { slugOf } from "../../../resolution/character";
import type { Rolling } from "../../../resolution/dice";
import { lineOf, note, type Action, type Choice, type Part, type Upshot } from "../../../resolution/outcome";
import { reaches } from "../../../resolution/percentile";
import { phrase } from "../../../resolution/phrase";
import { rulesFor } from "../../../resolution/rule-entries";
import { modifierOf, ruleWith } from "./behaviours";
import { secretCheck } from "./checks";
import { personaOf } from "./personas";
import { ownNumber, ownRules } from "./profile";
import { spendUse } from "./remedies";
import { themaOf } from "./thema";
import { ofKind, type IncarnateTable, type ItemOf, type Person } from "./types";

const TOP_TALLY = 5;

export type Upheaval = "epiphany" | "surge";

/** The Channel that an Epiphany or Surge came of. Both are blank if it had no past life. */
export interface Occasion {
  life: string;
  slug: string;
}

/** Applies one Epiphany or Surge: the one with this slug, or one of the tally's at random. */
export interface UpheavalAction extends Action, Occasion {
  kind: "upheaval";
  upheaval: Upheaval;
  tally: number;
  entry?: string;
}

/** The kinds of result that mean nothing without a past life. */
const NEEDING_A_LIFE = new Set([
  "rapport",
  "grant-for-trait",
  "keep-for-life",
  "learn-trait",
  "life-advantage",
  "life-disadvantage",
  "possess",
]);

const NEEDING_A_RATING = new Set(["grant-for-trait", "keep-for-life"]);

/** The results at a tally that can come of this occasion. */
export function upheavalsFor(
  person: Person,
  { upheaval, tally, life, slug }: UpheavalAction,
  table: IncarnateTable,
): ItemOf<"mark">[] {
  const unfit = !life ? NEEDING_A_LIFE : personaOf(person, life).traits.has(slug) ? new Set() : NEEDING_A_RATING;
  const fits = ({ system }: ItemOf<"mark">) => !Object.values(system.results).some(({ kind }) => unfit.has(kind));
  const listed = ofKind(table.catalogue(), "mark").filter(
    ({ system }) => system.kind === upheaval && system.tally === tally,
  );
  const bySlug = new Map(listed.toReversed().map((entry) => [slugOf(entry), entry]));
  return [...bySlug.values()].filter(fits).toSorted((a, b) => (slugOf(a) < slugOf(b) ? -1 : 1));
}

/** An Epiphany's tally grows with each success until a check fails, and a Surge's with each failure until one succeeds. */
function* rollTally(person: Person, upheaval: Upheaval, start: number): Rolling<{ tally: number; parts: Part[] }> {
  const name = phrase("INCARNATE.target.thema");
  const modifiers = rulesFor(ownRules(person), "check", [upheaval]).map(modifierOf);
  const parts: Part[] = [];
  let tally = start;
  while (tally < TOP_TALLY) {
    // Secret, since the rating would tell a player of a life that is concealed or False.
    const check = yield* secretCheck(name, { source: name, value: themaOf(person) }, modifiers);
    parts.push(lineOf(check));
    if (reaches(check.degree) !== (upheaval === "epiphany")) break;
    tally += check.degree === "feat" || check.degree === "botch" ? 2 : 1;
  }
  return { tally: Math.min(tally, TOP_TALLY), parts };
}

/** The whole of an Epiphany or Surge, up to the GM's pick. `start` is added to the tally, and `least` is its floor. */
export function* upheave(
  person: Person,
  upheaval: Upheaval,
  occasion: Occasion,
  table: IncarnateTable,
  { start = 0, least = 0 } = {},
): Rolling<Upshot> {
  const surging = upheaval === "surge";
  const rolled = yield* rollTally(person, upheaval, surging ? ownNumber(person, "surge-tally", start) : start);
  const tally = Math.max(rolled.tally, least);
  if (!tally) return { parts: [...rolled.parts, note(phrase(`INCARNATE.tally.none.${upheaval}`))], changes: [] };
  const shield = surging && ruleWith(ownRules(person), "surge-shield");
  if (shield) {
    const absorbed = note(phrase("INCARNATE.tally.absorbed", { name: shield.source.name, tally }), "good");
    return { parts: [...rolled.parts, absorbed], changes: spendUse(person, shield, table.now) };
  }

  const action: UpheavalAction = { kind: "upheaval", upheaval, tally, ...occasion };
  const picks = upheavalsFor(person, action, table).map((entry): Choice => ({
    label: entry.name,
    action: { ...action, entry: slugOf(entry) } as UpheavalAction,
  }));
  const told = note(
    phrase("INCARNATE.tally.reached", { upheaval: phrase(`INCARNATE.mark.${upheaval}`), tally }),
    surging ? "bad" : "good",
  );
  const choices = [{ label: phrase("INCARNATE.tally.roll"), action }, ...picks];
  return { parts: [...rolled.parts, told, { kind: "offer", actor: person.uuid, secret: true, choices }], changes: [] };
}
