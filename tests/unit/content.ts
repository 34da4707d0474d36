import { readFileSync } from "node:fs";
import { packDocuments } from "../../tools/build/pack-documents";
import { readSources } from "../../tools/build/pack-sources";
import { dataModelsOf } from "../host/headless";

export const manifest = JSON.parse(readFileSync("dist/system.json", "utf8"));
export const fit = await dataModelsOf("dist");
export const sources = readSources("packs");

/** Every shipped Item, with its data model's defaults. */
export const entries = [...packDocuments(sources, manifest, fit).values()]
  .flat()
  .filter(({ _key }) => _key.startsWith("!items!"));
