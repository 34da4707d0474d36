import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

async function readPack(path) {
  // Opening a LevelDB writes to it, so the build itself is never opened.
  const scratch = mkdtempSync(join(tmpdir(), "incarnate-host-"));
  cpSync(path, join(scratch, "db"), { recursive: true });
  await extractPack(join(scratch, "db"), join(scratch, "out"));
  const documents = readdirSync(join(scratch, "out")).map((file) => readJson(join(scratch, "out", file)));
  rmSync(scratch, { recursive: true });
  const bad = documents.find(
    ({ _id, _stats }) => !/^[a-zA-Z0-9]{16}$/.test(_id) || !_stats?.coreVersion?.startsWith("13."),
  );
  if (bad) throw new Error(`${path}: ${bad.name} has a malformed _id, or no V13 core version.`);
  return documents;
}

/** A built system folder, read as Foundry reads it. */
export async function loadSystem(folder) {
  if (!existsSync(join(folder, "system.json")))
    throw new Error(`${folder} holds no system.json. Run "npm run build" first.`);
  const manifest = readJson(join(folder, "system.json"));
  const { esmodules, styles, languages, packs } = manifest;
  const listed = [...esmodules, ...styles.map(({ src }) => src), ...[...languages, ...packs].map(({ path }) => path)];
  const missing = listed.find((path) => !existsSync(join(folder, path)));
  if (missing) throw new Error(`system.json lists ${missing}, which is not there.`);

  const system = { folder, manifest, packs: {}, folders: {} };
  for (const { name, path } of packs) {
    const documents = await readPack(join(folder, path));
    const isFolder = ({ _key }) => _key.startsWith("!folders!");
    system.packs[`${manifest.id}.${name}`] = documents.filter((document) => !isFolder(document));
    system.folders[`${manifest.id}.${name}`] = documents.filter(isFolder);
  }
  return system;
}
