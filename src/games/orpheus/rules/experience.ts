import { editItem, removeItem, type Change } from "../../../resolution/changes";
import type { Modifier } from "../../../resolution/check";
import { enter, nextStamp, standingPurchase, type LedgerRow, type Trade } from "../../../resolution/ledger";
import { signed } from "../../../resolution/numbers";
import type { Action } from "../../../resolution/outcome";
import { Limit, phrase, Refusal, type Phrase } from "../../../resolution/phrase";
import type { AwardAction, RefundAction } from "../../../resolution/rulebook";
import { ICONS } from "./icons";
import { echoAt, shiftMorality } from "./morality";
import type { Heading, Play } from "./play";
import { bought, profileOf } from "./profile";
import { PRICES } from "./tables";
import { isAttribute, isSkill, isSpook, type OrpheusTable, type Soul } from "./types";
import { experienceOf } from "./values";
import { traitName } from "./vocabulary";

const FOR_A_DOT_OF_MORALITY = 5;
const LOWEST_STARTING_MORALITY = 5;

export interface BuyAction extends Action {
  kind: "buy";
  slug: string;
}

export const rowFor = (
  { system }: Soul,
  table: OrpheusTable,
  reason: Phrase,
  points: number,
  trade?: Omit<Trade, "repriced">,
): LedgerRow => ({
  at: nextStamp(system.ledger, table.stamp()),
  reason,
  points,
  account: "",
  ...(trade && { trade: { ...trade, repriced: 0 } }),
});

export function record(play: Play, reason: Phrase, points: number, trade?: Omit<Trade, "repriced">): Heading {
  play.change(play.self, enter(play.table.newId(), rowFor(play.self, play.table, reason, points, trade)));
  play.note(
    phrase("INCARNATE.orpheus.experience.left", { points: signed(points), left: experienceOf(play.self).left }),
  );
  return { title: reason, img: ICONS.experience };
}

export function overspending(soul: Soul, price: number): Limit | undefined {
  const { left } = experienceOf(soul);
  return price > 0 && price > left ? new Limit("INCARNATE.orpheus.refusal.experience", { price, left }) : undefined;
}

/** A trait's dots or an Item's level, or `null` for an Item that is gone. */
function standingOf(soul: Soul, what: string): number | null {
  if (what === "echo" || what === "morality") return profileOf(soul)[what];
  if (isAttribute(what) || isSkill(what)) return bought(soul, what);
  const system = soul.items.find(({ _id }) => _id === what)?.system;
  return system ? ("level" in system ? system.level : 1) : null;
}

function setTo(play: Play, what: string, to: number | null): void {
  if (what === "morality") return shiftMorality(play, (to ?? 0) - profileOf(play.self).morality);
  const group = isAttribute(what) ? "attributes" : isSkill(what) && "skills";
  const onItem = to === null ? removeItem(what) : editItem(what, "level", to);
  const change: Change = group
    ? { kind: "edit", path: `${group}.${what}`, to }
    : what === "echo"
      ? echoAt(to ?? 1)
      : onItem;
  play.change(play.self, change);
}

/** The next dot of a trait: what it costs, and the most that the trait can have. */
export function nextDot(soul: Soul, slug: string) {
  const kind = isAttribute(slug) ? "attribute" : isSkill(slug) ? "skill" : slug;
  if (kind !== "attribute" && kind !== "skill" && kind !== "morality" && !(kind === "echo" && isSpook(soul)))
    throw new Refusal("INCARNATE.orpheus.refusal.unknownTrait", { actor: soul.name, slug });
  const to = (standingOf(soul, slug) ?? 0) + 1;
  const most = kind === "attribute" ? profileOf(soul).highestAttribute : kind === "skill" ? 5 : 10;
  return { to, most, price: to * PRICES[kind] };
}

export function buy(play: Play, { slug }: BuyAction): Heading {
  const { to, most, price } = nextDot(play.self, slug);
  const name = traitName(slug);
  if (to > 10) throw new Refusal("INCARNATE.refusal.atHighest", { name, max: 10 });
  play.heed(to > most && new Limit("INCARNATE.refusal.atHighest", { name, max: most }));
  play.heed(overspending(play.self, price));
  setTo(play, slug, to);
  return record(play, phrase("INCARNATE.ledger.raised", { name, from: to - 1, to }), -price, {
    what: slug,
    from: to - 1,
    to,
  });
}

export function mayRefund(soul: Soul, key: string): boolean {
  const trade = standingPurchase(soul.system.ledger, key);
  return !!trade && standingOf(soul, trade.what) === trade.to;
}

export function refund(play: Play, { row: key }: RefundAction): Heading {
  const row = play.self.system.ledger[key];
  if (!row?.trade || !mayRefund(play.self, key)) throw new Refusal("INCARNATE.refusal.noRefund");
  const { what, from, to } = row.trade;
  setTo(play, what, from);
  return record(play, phrase("INCARNATE.ledger.refunded", { reason: row.reason }), -row.points, {
    what,
    from: to,
    to: from,
    refunds: key,
  });
}

export const award = (play: Play, { points, reason }: AwardAction): Heading => record(play, reason, points);

const DARKENED = "INCARNATE.orpheus.experience.darkened";

/** Whether any experience has come from play, and not from starting with less Morality. */
export const inPlay = ({ system }: Soul): boolean =>
  Object.values(system.ledger).some(
    ({ reason, trade }) => !trade && (typeof reason === "string" || reason.key !== DARKENED),
  );

export const mayDarken = (soul: Soul): boolean => !inPlay(soul) && profileOf(soul).morality > LOWEST_STARTING_MORALITY;

/** At creation, up to two dots of Morality can be given up for experience. */
export function darken(play: Play): Heading {
  play.heed(!mayDarken(play.self) && new Limit("INCARNATE.orpheus.refusal.darken"));
  shiftMorality(play, -1);
  return record(play, phrase(DARKENED), FOR_A_DOT_OF_MORALITY);
}

export const sessionAward = (soul: Soul, table: OrpheusTable, { source, value }: Modifier) => ({
  parts: value ? [{ kind: "sum" as const, label: soul.name, terms: [{ source, value }], total: value }] : [],
  changes: value ? [enter(table.newId(), rowFor(soul, table, source, value))] : [],
});
