#!/usr/bin/env node
import { cpSync, existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { command, SYSTEM_ENTRIES, SYSTEM_ID } from "./system-folder";

const USAGE =
  "Usage: incarnate-foundry <Foundry's user data folder>\nThat is the folder that holds Config, Data and Logs.";

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** Takes the user data folder, or its Data or Data/systems folder. */
function systemsFolder(given: string): string {
  if (!isFolder(given)) throw new Error(`${given} is not a folder.\n${USAGE}`);
  const candidates = [join(given, "Data"), given, ...(basename(given) === "systems" ? [dirname(given)] : [])];
  const data = candidates.find((folder) => isFolder(join(folder, "systems")) && isFolder(join(folder, "worlds")));
  if (!data)
    throw new Error(`${given} is not a Foundry data folder: it has no Data/systems and Data/worlds.\n${USAGE}`);
  return join(data, "systems");
}

function install(build: string, target: string): void {
  if (existsSync(target) && (realpathSync(target) === realpathSync(build) || existsSync(join(target, ".git")))) {
    throw new Error(`${target} is a checkout or this very build, so it was left alone.`);
  }
  // Only our own entries are replaced, each once its copy is whole. Files that a user put beside them stay.
  for (const entry of SYSTEM_ENTRIES) {
    const incoming = join(target, `${entry}.incoming`);
    cpSync(join(build, entry), incoming, { recursive: true });
    rmSync(join(target, entry), { recursive: true, force: true });
    renameSync(incoming, join(target, entry));
  }
}

await command(() => {
  const [given, ...rest] = process.argv.slice(2);
  if (given === "--help" || given === "-h") return console.log(USAGE);
  if (!given || rest.length) throw new Error(USAGE);
  const target = join(systemsFolder(resolve(given)), SYSTEM_ID);
  install(dirname(fileURLToPath(import.meta.url)), target);
  return console.log(`Installed in ${target}. Restart Foundry to see it.`);
});
