// The named results that follow a ritual's step, an Epiphany or a Surge.
import {
  changesTo,
  editEffect,
  removeEffect,
  removeItem,
  type ActorChanges,
  type AddItem,
  type Change,
} from "../../../resolution/changes";
import { apparent, slugOf } from "../../../resolution/character";
import type { Rolling } from "../../../resolution/dice";
import { after } from "../../../resolution/forecast";
import { clamp, signed } from "../../../resolution/numbers";
import { joined, note, type Outcome, type Part, type Upshot } from "../../../resolution/outcome";
import type { Degree } from "../../../resolution/percentile";
import { phrase, Refusal, type Phrase } from "../../../resolution/phrase";
import { playing, useOf, type Procedure, type Result, type Roles } from "../../../resolution/procedure";
import { entriesOf } from "../../../resolution/rule-entries";
import { effectWith } from "./activations";
import { barOn, gainMark, shiftsOf } from "./balance";
import { rulesWith, ruleWith } from "./behaviours";
import { advantagesOf, disadvantagesOf } from "./carried";
import { durationOf } from "./channel";
import { moveBalance } from "./checks";
import { endEffects, openChannel } from "./currents";
import { grantEntry, learnTrait, offerFeatures, unpriced } from "./gifts";
import { ICONS } from "./icons";
import { statusEffect, STATUSES } from "./ordeals";
import { dependentsOf, findLife, livesOf, pastOf, rapportOf } from "./personas";
import { possessedBy } from "./possession";
import { balanceOf, channelsOf, ownRules, personAt, possessionOf } from "./profile";
import { upheavalsFor, upheave, type Occasion, type UpheavalAction } from "./tallies";
import { marksOf, themaOf, themaStrength } from "./thema";
import { ratingIn } from "./traits";
import {
  ofKind,
  RATING_RANGE,
  type Current,
  type EffectState,
  type IncarnateTable,
  type Life,
  type Person,
} from "./types";
import { sufferHazard, wound } from "./wounds";

/** What results come of. */
export interface Cause extends Occasion {
  name: string;
  img: string;
  /** Tells its effects from those of other things. */
  origin: string;
  procedure: Procedure;
  roles: Roles;
  degree: Degree;
  /** What a diverted Channel drew, or what a made thing has stored. */
  current?: Current;
  /** The id of the Stigma concerned. */
  mark?: string;
  /** The compendium entry that `keep` copies. */
  entry?: string;
  forecast?: boolean;
}

interface Given extends Result {
  person: Person;
  cause: Cause;
  table: IncarnateTable;
}

type Outturn = Partial<Upshot>;
type Handler = (given: Given) => Outturn | Rolling<Outturn>;

const told = (text: Phrase, tone?: "good" | "bad"): Outturn => ({ parts: [note(text, tone)] });

const withLife =
  (handle: (given: Given, life: Life) => Outturn): Handler =>
  (given) => {
    const life = findLife(given.person, given.cause.life);
    return life ? handle(given, life) : told(phrase("INCARNATE.result.noLife"));
  };

const rulesOf = ({ cause, slug }: Given) =>
  Object.fromEntries(entriesOf({ id: "", name: "", rules: cause.procedure.rules, chosen: cause.slug }, slug));

/** A timed effect. `value` is its uses, if it ends by use. */
function made(given: Given, more: EffectState = {}, statuses: string[] = []): Outturn {
  const { person, cause, table, text, slug, lasts, value } = given;
  const state = { ...more, origin: cause.origin, use: useOf(cause.procedure, slug) };
  const { effect, replaced } = effectWith(
    person,
    { name: text || cause.name, img: cause.img, rules: rulesOf(given), state },
    lasts,
    table.now,
  );
  const system = value > 0 ? { ...effect.system, ends: "use" as const, uses: value } : effect.system;
  return { changes: [...replaced, { ...effect, statuses, system }] };
}

/** Leaves the entry on the sheet, with its rule entries. */
function kept({ cause: { entry, name, img, procedure, slug }, text }: Given, life = ""): Outturn {
  const rules = Object.fromEntries(entriesOf({ id: "", name, rules: procedure.rules, chosen: slug }));
  const mark: AddItem = {
    kind: "item",
    type: "incarnate-mark",
    slug: entry,
    name: text || name,
    img,
    system: { rules, life, results: {}, tally: 0 },
  };
  return { changes: [mark] };
}

const granted = ({ person, slug, value, table }: Given, more: object = {}) =>
  grantEntry(person, slug, { level: value || 1, ...more }, table);

function* upheaval(kind: "epiphany" | "surge", { person, cause, table, value }: Given): Rolling<Outturn> {
  if (cause.forecast || person.type !== "incarnate") return {};
  const occasion = findLife(person, cause.life) ? { life: cause.life, slug: cause.slug } : { life: "", slug: "" };
  return yield* upheave(person, kind, occasion, table, kind === "surge" ? { start: value } : { least: value });
}

function awaken(given: Given): Outturn {
  const id = given.table.newId();
  const life: AddItem = {
    kind: "item",
    id,
    type: "incarnate-life",
    name: phrase("INCARNATE.life.awakened"),
    img: ICONS.life,
    system: { free: true },
  };
  return joined({ changes: [life] }, given.slug ? granted(given, { bond: id }) : {});
}

function unblock({ person, cause, table }: Given, life: Life): Outturn {
  const blocks = rulesWith(ownRules(person), "blocked").filter(({ source }) => source.bond === life._id);
  const lifted = blocks.map(({ source: { id } }): Change =>
    person.effects.some(({ _id }) => _id === id) ? removeEffect(id) : removeItem(id),
  );
  return {
    ...told(phrase("INCARNATE.result.unblocked", { life: life.name }), "good"),
    changes: unpriced(person, lifted, cause.name, table),
  };
}

function lineage(person: Person): Part[] {
  const lineOfLife = (seen: Person, life: Life) => {
    const { born, died } = life.system;
    const rapport = rapportOf(seen, life).map(({ name }) => name);
    return note(
      phrase("INCARNATE.result.life", {
        life: life.name,
        born: born ?? "?",
        died: died ?? "?",
        rapport: rapport.length ? rapport : phrase("INCARNATE.life.normal"),
      }),
    );
  };
  // What the GM has concealed is theirs to read out, and the card looks the same to players either way.
  const seen = apparent(person);
  const whole = seen === person ? [] : livesOf(person).map((life) => ({ ...lineOfLife(person, life), secret: true }));
  return [...livesOf(seen).map((life) => lineOfLife(seen, life)), ...whole];
}

function confession({ person, value }: Given): Outturn {
  const concordance = ofKind(apparent(person).items, "concordance").map(({ name, system }) =>
    phrase("INCARNATE.labelled", { name: phrase(`INCARNATE.role.${system.role}`), value: name }),
  );
  const acts = shiftsOf(person)
    .slice(0, value)
    .map(({ reason, points }) => phrase("INCARNATE.check.modified", { name: reason, modifier: signed(points) }));
  return { parts: [...concordance, ...acts].map((text) => note(text)) };
}

function copyOfStigma({ person, cause, table }: Given): Outturn {
  const mark = marksOf(personAt(table, cause.roles.target ?? cause.roles.caster), "stigma").find(
    ({ _id }) => _id === cause.mark,
  );
  return mark && !barOn(person, "stigma")
    ? { changes: [{ kind: "item", type: mark.type, name: mark.name, img: mark.img, system: mark.system }] }
    : {};
}

const RESULTS = {
  note: ({ text }) => told(text),
  effect: (given) => made(given),
  "effect-on-life": withLife((given, life) => made(given, { bond: life._id })),
  coma: (given) => made(given, {}, ["unconscious"]),
  channelling(given) {
    const { person, cause, table, text } = given;
    const channel = {
      life: "",
      from: "",
      slug: cause.origin,
      seconds: durationOf(person, cause.degree),
      yoke: false,
      slot: false,
    };
    return openChannel(person, { name: text || cause.name, img: cause.img, rules: rulesOf(given), channel }, table.now);
  },
  store: (given) => (given.cause.current ? made(given, { stored: given.cause.current }) : {}),
  release: ({ person, cause: { current }, table }) =>
    current ? openChannel(person, { ...current, channel: { ...current.channel, life: "" } }, table.now) : {},
  "end-channels": ({ person, table }) => endEffects(person, channelsOf(person), table.now),
  "end-life-channels": withLife(({ person, table }, life) =>
    endEffects(
      person,
      channelsOf(person).filter(({ system }) => system.state.channel?.life === life._id),
      table.now,
    ),
  ),
  keep: (given) => kept(given),
  "keep-for-life": withLife((given, life) => kept(given, life._id)),
  grant: (given) => granted(given, { choice: given.text }),
  "grant-for-trait": withLife((given, life) =>
    pastOf(given.person, life).traits.has(given.cause.slug)
      ? granted(given, { choice: given.cause.slug })
      : told(phrase("INCARNATE.gift.nothing")),
  ),
  rapport: withLife((given, life) => granted(given, { bond: life._id })),
  "scar-channel"({ person, value, cause, table }) {
    const scarred: Change = {
      kind: "edit",
      path: "channel",
      to: clamp((person.system.channel ?? 0) + value, RATING_RANGE),
    };
    return { changes: unpriced(person, [scarred], cause.name, table) };
  },
  "learn-trait": withLife(({ person, cause, table }, life) => learnTrait(person, life, cause.slug, cause.name, table)),
  "life-advantage": withLife(({ person }, life) => offerFeatures(person, advantagesOf(pastOf(person, life)))),
  "life-disadvantage": withLife(({ person }, life) => offerFeatures(person, disadvantagesOf(pastOf(person, life)))),
  shock: ({ person, value, table }) => sufferHazard(person, `${Math.max(0, value)}`, {}, table),
  backlash: withLife(({ person }, life) => {
    const { sum, changes } = wound(
      person,
      [{ source: life.name, value: Math.floor(ratingIn(pastOf(person, life).traits, "will") / 5) }],
      "direct",
    );
    return { parts: [sum], changes };
  }),
  status({ slug, value }) {
    const effect = statusEffect(STATUSES.find((status) => status === slug) ?? "unconscious");
    return { changes: [value ? { ...effect, system: { ends: "scene" } } : effect] };
  },
  sigil: ({ person, cause, table }) => gainMark(person, "sigil", cause.name, table),
  stigma: ({ person, cause, table }) => gainMark(person, "stigma", cause.name, table),
  absolve: ({ cause: { mark } }) =>
    mark ? { ...told(phrase("INCARNATE.result.absolved"), "good"), changes: [removeItem(mark)] } : {},
  "share-stigma": copyOfStigma,
  balance: ({ person, value }) => ({ changes: moveBalance(person, value || balanceOf(person).fulcrum) }),
  epiphany: (given) => upheaval("epiphany", given),
  surge: (given) => upheaval("surge", given),
  possess: withLife(({ person, lasts, table }, life) =>
    ruleWith(ownRules(person), "no-possession", life._id)
      ? told(phrase("INCARNATE.possession.warded", { life: life.name }), "good")
      : possessedBy(person, life, { until: table.now + lasts }, !lasts),
  ),
  evict: ({ person, table }) => endEffects(person, [possessionOf(person) ?? []].flat(), table.now),
  entrench({ person, value }) {
    const possession = possessionOf(person);
    return possession ? { changes: [editEffect(possession._id, "state.possession.scenes", value)] } : {};
  },
  awaken,
  unblock: withLife(unblock),
  "lose-life": withLife(({ person, cause, table }, life) => {
    const lost = [removeItem(life._id), ...dependentsOf(person, life._id)];
    return {
      ...told(phrase("INCARNATE.result.lost", { life: life.name }), "bad"),
      changes: unpriced(person, lost, cause.name, table),
    };
  }),
  "reveal-thema"({ person }) {
    const strength = phrase(`INCARNATE.thema.strength.${themaStrength(themaOf(apparent(person)))}`);
    return told(
      phrase(person.type === "incarnate" ? "INCARNATE.result.thema" : "INCARNATE.chroma.none", {
        target: person.name,
        strength,
      }),
    );
  },
  "reveal-lives": ({ person }) => ({ parts: lineage(person) }),
  "reveal-acts": confession,
} satisfies Record<string, Handler>;

export const RESULT_KINDS = Object.keys(RESULTS);
const HANDLERS = new Map<string, Handler>(Object.entries(RESULTS));

/** Applies results in order, each to whoever it names, as the earlier ones have left them. */
export function* followResults(
  results: Result[],
  cause: Cause,
  table: IncarnateTable,
  earlier: ActorChanges[] = [],
): Rolling<Pick<Outcome, "parts" | "changes">> {
  const parts: Part[] = [];
  const changes = [...earlier];
  for (const result of results) {
    for (const uuid of playing(result.who, cause.roles)) {
      const person = after(
        personAt(table, uuid),
        changes.flatMap((each) => (each.actor === uuid ? each.changes : [])),
      );
      const handled = HANDLERS.get(result.kind)?.({ ...result, person, cause, table }) ?? {};
      const upshot = joined("next" in handled ? yield* handled : handled);
      parts.push(...upshot.parts);
      changes.push(...changesTo(person, upshot.changes));
    }
  }
  return { parts, changes };
}

/** The Epiphany or Surge that the GM picked, or rolled for. */
export function* applyUpheaval(person: Person, action: UpheavalAction, table: IncarnateTable): Rolling<Outcome> {
  const listed = upheavalsFor(person, action, table);
  const [face = 0] = action.entry || !listed.length ? [] : yield { count: 1, faces: listed.length };
  const entry = listed.find((each) => slugOf(each) === action.entry) ?? listed[face - 1];
  if (!entry) throw new Refusal("INCARNATE.refusal.unknownEntry", { slug: action.entry ?? action.upheaval });
  const {
    name,
    img,
    system: { results, rules },
  } = entry;
  const cause: Cause = {
    name,
    img,
    life: action.life,
    slug: action.slug,
    // A second Surge of the same kind adds to the first.
    origin: table.newId(),
    entry: slugOf(entry),
    procedure: { steps: {}, results, rules },
    roles: { caster: person.uuid, helpers: [] },
    degree: "basic",
  };
  const subtitle = phrase("INCARNATE.tally.reached", {
    upheaval: phrase(`INCARNATE.mark.${action.upheaval}`),
    tally: action.tally,
  });
  return { title: name, subtitle, img, ...(yield* followResults(Object.values(results), cause, table)) };
}
