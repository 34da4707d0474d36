import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { filesIn, readText } from "./build/files";
import { command, SYSTEM_ENTRIES, SYSTEM_ID } from "./system-folder";

const ZIP = `${SYSTEM_ID}.zip`;

function webAddress(given: string): string {
  if (!URL.canParse(given) || !/^https?:\/\/[^?#\s]+$/i.test(given))
    throw new Error(`"${given}" is not an http or https address without a query.`);
  return given;
}

/** `release` is the folder that this version's two files will be served from. */
function addresses(release: string | undefined, manifest: string | undefined): object {
  if (!release) {
    if (manifest) throw new Error("--manifest needs the release address as well.");
    return {};
  }
  const folder = webAddress(release).replace(/(\/system\.json|\/+)$/, "");
  return { manifest: manifest ? webAddress(manifest) : `${folder}/system.json`, download: `${folder}/${ZIP}` };
}

await command(() => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { manifest: { type: "string" }, out: { type: "string", default: "release" } },
  });
  const manifest = JSON.stringify(
    { ...(JSON.parse(readText("dist/system.json")) as object), ...addresses(positionals[0], values.manifest) },
    null,
    2,
  );
  const files = filesIn("dist").filter((file) => SYSTEM_ENTRIES.includes(file.replace(/\/.*/, "")));
  const contents = {
    ...Object.fromEntries(files.map((file) => [file, readFileSync(join("dist", file))])),
    "system.json": Buffer.from(manifest),
  };

  mkdirSync(values.out, { recursive: true });
  writeFileSync(join(values.out, ZIP), zipSync(contents));
  writeFileSync(join(values.out, "system.json"), manifest);
  console.log(`Wrote ${join(values.out, ZIP)} and ${join(values.out, "system.json")}.`);
  if (!positionals[0])
    console.log("No release address was given, so it installs by unzipping, not by manifest address.");
});
