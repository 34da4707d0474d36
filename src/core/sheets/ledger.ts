import type { Character } from "../../resolution/character";
import { statementOf } from "../../resolution/ledger";
import type { Choice } from "../../resolution/outcome";

/** One account's rows, latest first, for the `ledger` partial. `refund` gives the button for a row that can be refunded. */
export function ledgerView(
  { system }: Character,
  account: string,
  left: number,
  refund: (key: string) => Choice | undefined,
) {
  const { opening, lines } = statementOf(system.ledger, account, left);
  return {
    opening,
    lines: lines
      .toReversed()
      .map((line) => ({ ...line, refund: line.trade && !line.refunded ? refund(line.key) : undefined })),
  };
}
