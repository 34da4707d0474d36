import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compilePack, extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Manifest } from "../system-folder";
import { writeText } from "./files";
import { writeIcons } from "./icons";
import { packDocuments, type Fit } from "./pack-documents";
import { readSources } from "./pack-sources";

/** The built system's own data models, run on the stand-in host's fields. */
async function loadFit(out: string): Promise<Fit> {
  const headless = pathToFileURL(resolve("tests/host/headless.ts")).href;
  const { dataModelsOf } = (await import(headless)) as { dataModelsOf: (folder: string) => Promise<Fit> };
  return dataModelsOf(out);
}

export async function buildPacks(manifest: Manifest, out: string): Promise<void> {
  const packs = packDocuments(readSources("packs"), manifest, await loadFit(out));
  writeIcons(JSON.stringify([...packs.values()]), out);
  const scratch = mkdtempSync(join(tmpdir(), "incarnate-packs-"));
  try {
    for (const { name, path } of manifest.packs) {
      const documents = packs.get(name) ?? [];
      if (!documents.length) throw new Error(`The pack "${name}" has no entries.`);
      for (const document of documents)
        writeText(join(scratch, name, `${document._id}.json`), JSON.stringify(document));
      await compilePack(join(scratch, name), join(out, path));
      // The compiler skips what it dislikes without a word, so count what went in.
      await extractPack(join(out, path), join(scratch, `${name}-read`));
      const compiled = readdirSync(join(scratch, `${name}-read`)).length;
      if (compiled !== documents.length)
        throw new Error(`The pack "${name}" holds ${compiled} of ${documents.length} documents.`);
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
