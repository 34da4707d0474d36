import { apparent } from "../../../resolution/character";
import type { Rolling } from "../../../resolution/dice";
import type { Action } from "../../../resolution/outcome";
import { Limit, phrase, type Phrase } from "../../../resolution/phrase";
import type { Heading, Play } from "./play";
import { attempt, term, type PoolChoices } from "./pools";
import { profileOf } from "./profile";
import { ofKind, type Soul } from "./types";
import { checkSpook, otherSoul } from "./vitality";
import { traitName } from "./vocabulary";

export const FACTS = ["vitality", "max-vitality", "shade", "lament", "virtue", "vice"] as const;
type Fact = (typeof FACTS)[number];

export interface SenseAction extends Action, PoolChoices {
  kind: "dead-eyes" | "soulseeker";
  /** The facts to learn before the others. */
  wanted?: Fact[];
}

function factOf(soul: Soul, fact: Fact): Phrase {
  const { vitality } = profileOf(soul);
  const values = {
    vitality: vitality.value,
    "max-vitality": vitality.max,
    shade: ofKind(apparent(soul).items, "shade")[0]?.name,
    lament: ofKind(apparent(soul).items, "lament")[0]?.name,
    virtue: soul.system.virtue,
    vice: soul.system.vice,
  };
  const value = `${values[fact] ?? ""}` || phrase("INCARNATE.none");
  return phrase("INCARNATE.orpheus.sense.fact", { fact: traitName(fact), value });
}

export function* sense(play: Play, action: SenseAction): Rolling<Heading> {
  const { kind, wanted = [] } = action;
  checkSpook(play.self);
  play.heed(play.self.system.nature === "drone" && new Limit("INCARNATE.orpheus.refusal.drone"));
  // With nobody named, the GM says what the roll shows.
  const target = action.target ? otherSoul(play, action.target) : undefined;
  const seen = target && profileOf(target);
  const deep = kind === "soulseeker";
  const terms = deep && seen ? [term("guarded", -seen.echo - seen.dots("resolve"))] : [];
  const traits = [deep ? "intelligence" : "wits", "investigation", "echo"];
  const { successes } = yield* attempt(play, play.self, { traits, terms, target }, action);
  const facts = deep ? [...new Set([...wanted, ...FACTS])].slice(0, successes) : FACTS.slice(0, Math.min(1, successes));
  if (successes && seen?.has("unseen")) play.note(phrase("INCARNATE.orpheus.sense.nothing"));
  else if (target) for (const fact of facts) play.note(factOf(target, fact));
  return { title: phrase(`INCARNATE.orpheus.sense.${kind}`), subtitle: target?.name };
}
