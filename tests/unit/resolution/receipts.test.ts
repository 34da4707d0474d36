import fc from "fast-check";
import { expect, it } from "vitest";
import { countersOf, emptyReceipt, fileReceipt, standingOf } from "../../../src/resolution/receipts";
import { mergeInto } from "../../host/common/objects";

const blank = () => ({ opening: {}, receipts: {}, settled: { order: 0, posted: 0 } });
const wound = (by, posted = 1) => ({
  ...emptyReceipt(posted),
  counts: [{ kind: "count", counter: "wounds", by, from: 0, min: 0, max: 20 }],
});

function land(books, { merge, stale }) {
  mergeInto(books, merge);
  for (const key of stale) delete books.receipts[key];
  return books;
}

it("counts one card once and two cards twice, when written from the same stale view", () => {
  const seen = blank();
  const writes = [fileReceipt(seen, "a", wound(5)), fileReceipt(seen, "a", wound(5)), fileReceipt(seen, "b", wound(3))];
  expect(countersOf(writes.reduce(land, blank())).wounds).toBe(8);
});

it("undoes one card as if it had never been applied", () => {
  const books = blank();
  for (const key of ["a", "b"]) land(books, fileReceipt(books, key, wound(15)));
  expect(countersOf(books).wounds).toBe(20);
  land(books, fileReceipt(books, "a", { ...emptyReceipt(1), undone: true }));
  expect([countersOf(books).wounds, standingOf(books, "a", 1)]).toEqual([15, "undone"]);
});

it("stays bounded without changing the total", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -9, max: 9 }), { minLength: 70, maxLength: 150 }), (moves) => {
      const books = blank();
      moves.forEach((by, index) => land(books, fileReceipt(books, `card${index}`, wound(by, index + 1))));
      expect(countersOf(books).wounds).toBe(moves.reduce((wounds, by) => Math.min(20, Math.max(0, wounds + by)), 0));
      expect(Object.keys(books.receipts).length).toBeLessThanOrEqual(60);
      expect(standingOf(books, "card0", 1)).toBe("closed");
      expect(standingOf(books, "new", 999)).toBe("waiting");
    }),
    { numRuns: 30 },
  );
});
