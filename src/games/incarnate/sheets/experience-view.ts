import { ledgerView } from "../../../core/sheets/ledger";
import { sortedRows, type Row, type Section } from "../../../core/sheets/rows";
import { signed } from "../../../resolution/numbers";
import { phrase } from "../../../resolution/phrase";
import { shiftsOf } from "../rules/balance";
import { mayRefund, nextStep, practiceOf } from "../rules/experience";
import { practiceKey } from "../rules/footing";
import { livesOf, personaOf } from "../rules/personas";
import { pointsOf } from "../rules/points";
import type { Person } from "../rules/types";
import { choice } from "./choices";
import { incarnateTable } from "./people";

const SHIFTS_SHOWN = 30;

/** The traits that have been rolled, each with the price of its next step. */
export function risingSection(person: Person, life = ""): Section {
  const practised = practiceOf(person, incarnateTable);
  const rolled = [...personaOf(person, life).traits.values()].filter(
    ({ slug, kind }) => kind === "channel" || practiceKey(life, slug) in practised,
  );
  const rows = rolled.flatMap((trait): Row[] => {
    const { slug, name, bought, skill } = trait;
    const { to, price, marked, possible, limit } = nextStep(person, life, trait, practised);
    const label = phrase("INCARNATE.ledger.buy", { to, price });
    const buy = {
      icon: "angles-up",
      label,
      worded: true,
      repeats: true,
      choice: choice(label, { kind: "buy", slug, life }),
    };
    return marked && possible
      ? [
          {
            key: `rise-${slug}`,
            name,
            img: skill?.img,
            current: bought,
            detail: limit?.reason,
            faint: !!limit,
            buttons: [buy],
          },
        ]
      : [];
  });
  const to = life || livesOf(person)[0]?._id;
  const offers = [
    choice(phrase("INCARNATE.ledger.another"), { kind: "buy", slug: "", life }, true),
    ...(to ? [choice(phrase("INCARNATE.ledger.transfer"), { kind: "transfer", life: to, points: 5 }, true)] : []),
    ...(game.user.isGM && !life
      ? [choice(phrase("INCARNATE.ledger.award"), { kind: "award", points: 5, reason: "" }, true)]
      : []),
  ];
  return {
    title: phrase("INCARNATE.ledger.rising"),
    rows: sortedRows(rows),
    empty: phrase("INCARNATE.ledger.noneRising"),
    offers: offers.map((each) => ({ choice: each })),
  };
}

export const ledgerOf = (person: Person, life = "") =>
  ledgerView(person, life, pointsOf(person, life).left, (row) =>
    mayRefund(person, row) ? choice(phrase("INCARNATE.ledger.refund"), { kind: "refund", row }) : undefined,
  );

export const shiftSection = (person: Person): Section => ({
  title: phrase("INCARNATE.balance.log"),
  empty: phrase("INCARNATE.sheet.nothingYet"),
  rows: shiftsOf(person)
    .slice(0, SHIFTS_SHOWN)
    .map(({ points, reason }, index) => ({
      key: `shift-${index}`,
      name: reason || phrase(points < 0 ? "INCARNATE.balance.frailty" : "INCARNATE.balance.destiny"),
      detail: signed(points),
    })),
});
