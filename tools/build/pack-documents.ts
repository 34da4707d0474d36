import { marked } from "marked";
import type { Manifest } from "../system-folder";
import { iconExists, iconPath } from "./icons";
import { idFor, uuidOf, type Source } from "./pack-sources";
import { rollTables } from "./roll-tables";

export interface PackDocument {
  _id: string;
  _key: string;
  [field: string]: unknown;
}

/** Gives an Item subtype's stored data in full. Throws if its data model would refuse, drop or change any of it. */
export type Fit = (type: string, system: object) => Record<string, unknown>;

/** The fields that hold other entries' slugs, and the type of entry that each names. */
const REFERENCES: Record<string, Record<string, string>> = {
  "incarnate-order": {
    skills: "incarnate-skill",
    features: "incarnate-feature",
    allies: "incarnate-order",
    opponents: "incarnate-order",
  },
  "orpheus-shade": { horrors: "orpheus-horror", banned: "orpheus-horror" },
  "orpheus-horror": { shade: "orpheus-shade" },
  "incarnate-weapon": { skill: "incarnate-skill" },
  "incarnate-skill": { sameAs: "incarnate-skill" },
};

type Find = (type: string, slug: string) => Source;

function indexOf(sources: Source[]): Find {
  const index = new Map<string, Source>();
  for (const source of sources) {
    const twin = index.get(source.id);
    if (twin) throw new Error(`${source.file}: the slug "${source.slug}" is taken by ${twin.file}.`);
    index.set(source.id, source);
  }
  return (type, slug) => {
    const found = index.get(idFor(type, slug.replace(/:.*/, "")));
    if (!found) throw new Error(`the link to ${type} "${slug}" is broken.`);
    return found;
  };
}

/** Markdown as HTML, with each `[label](kind:slug)` as one of Foundry's content links. */
const descriptionOf = ({ description, game }: Source, find: Find): string =>
  marked
    .parse(description, { async: false })
    .replace(/<a href="([^"]*)">(.*?)<\/a>/g, (_link, href: string, label: string) => {
      const [kind, slug = ""] = href.split(":");
      return `@UUID[${uuidOf(find(`${game}-${kind}`, slug))}]{${label.replaceAll("&#39;", "'")}}`;
    })
    .trim();

function itemDocument(source: Source, find: Find, fit: Fit): PackDocument {
  const { id, name, type, game, icon, pack, folders, slug } = source;
  if (!iconExists(icon)) throw new Error(`there is no icon called "${icon}".`);
  const system = fit(type, { ...source.system, slug, description: descriptionOf(source, find) });
  for (const [field, named] of Object.entries(REFERENCES[type] ?? {})) {
    for (const reference of [system[field]].flat())
      if (typeof reference === "string" && reference) find(named, reference);
  }
  const folder = folders.length ? idFor(pack, ...folders) : null;
  return { _id: id, _key: `!items!${id}`, name, type, img: iconPath(game, icon), folder, system, effects: [] };
}

function folderDocuments({ pack, folders }: Source): PackDocument[] {
  return folders.map((folder, depth) => {
    const _id = idFor(pack, ...folders.slice(0, depth + 1));
    const name = folder.replaceAll("-", " ").replace(/^./, (initial) => initial.toUpperCase());
    return {
      _id,
      _key: `!folders!${_id}`,
      name,
      type: "Item",
      sorting: "a",
      folder: depth ? idFor(pack, ...folders.slice(0, depth)) : null,
    };
  });
}

/** The documents of each pack in the manifest. Throws, naming the file, on anything that would be wrong in Foundry. */
export function packDocuments(sources: Source[], manifest: Manifest, fit: Fit): Map<string, PackDocument[]> {
  const find = indexOf(sources);
  // A newer core version than the server's would fail to load.
  const _stats = {
    coreVersion: manifest.compatibility.minimum,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  const packs = new Map(manifest.packs.map(({ name }) => [name, new Map<string, PackDocument>()]));
  for (const source of sources) {
    try {
      const pack = packs.get(source.pack);
      if (!pack) throw new Error(`system.json lists no pack "${source.pack}".`);
      for (const document of [itemDocument(source, find, fit), ...folderDocuments(source)])
        pack.set(document._key, { ...document, _stats });
    } catch (error) {
      throw new Error(`${source.file}: ${error instanceof Error ? error.message : String(error)}`, { cause: error });
    }
  }
  const documentsOf = ({ name, type }: Manifest["packs"][number]) =>
    type === "RollTable"
      ? rollTables(
          sources.filter(({ game }) => name.startsWith(game)),
          _stats,
        )
      : [...(packs.get(name)?.values() ?? [])];
  return new Map(manifest.packs.map((pack) => [pack.name, documentsOf(pack)]));
}
