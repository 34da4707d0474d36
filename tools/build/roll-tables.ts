import type { PackDocument } from "./pack-documents";
import { iconPath } from "./icons";
import { idFor, uuidOf, type Source } from "./pack-sources";

const capitalised = (word: string): string => word.replace(/^./, (initial) => initial.toUpperCase());

/** A roll table for each kind and tally of the entries that have a tally, so that the two can never disagree. */
export function rollTables(sources: Source[], _stats: object): PackDocument[] {
  const tables = new Map<string, Source[]>();
  for (const source of sources) {
    const { kind, tally } = source.system as { kind?: string; tally?: number };
    const name = `${capitalised(kind ?? "")}, tally ${tally}`;
    if (tally) tables.set(name, [...(tables.get(name) ?? []), source]);
  }
  return [...tables].map(([name, entries]) => {
    const _id = idFor("table", name);
    const results = entries.map((entry, index) => ({
      _id: entry.id,
      _key: `!tables.results!${_id}.${entry.id}`,
      type: "document",
      name: entry.name,
      img: iconPath(entry.game, entry.icon),
      documentUuid: uuidOf(entry),
      weight: 1,
      range: [index + 1, index + 1],
      _stats,
    }));
    return { _id, _key: `!tables!${_id}`, name, img: results[0]?.img, formula: `1d${results.length}`, results, _stats };
  });
}
