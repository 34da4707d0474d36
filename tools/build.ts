import { cpSync, rmSync } from "node:fs";
import { compile } from "sass";
import { buildBundles } from "./build/bundles";
import { readText, writeText } from "./build/files";
import { writeIcons } from "./build/icons";
import { readLanguages } from "./build/languages";
import { buildPacks } from "./build/packs";
import { command, type Manifest } from "./system-folder";

const FONT = "cinzel-latin-600-normal.woff2";

await command(async () => {
  rmSync("dist", { recursive: true, force: true });
  const { version } = JSON.parse(readText("package.json")) as { version: string };
  const manifest = { ...(JSON.parse(readText("system.json")) as Manifest), version };
  writeText("dist/system.json", JSON.stringify(manifest, null, 2));

  await buildBundles();
  writeIcons(readText("dist/incarnate.mjs"), "dist");
  writeText("dist/styles/incarnate.css", compile("styles/incarnate.scss", { style: "compressed" }).css);
  for (const [file, words] of Object.entries(readLanguages()))
    writeText(`dist/lang/${file}`, JSON.stringify(words, null, 1));
  for (const copied of ["templates", "LICENSE", "CREDITS.md"]) cpSync(copied, `dist/${copied}`, { recursive: true });
  cpSync(`node_modules/@fontsource/cinzel/files/${FONT}`, `dist/assets/fonts/${FONT}`);
  cpSync("node_modules/@fontsource/cinzel/LICENSE", "dist/assets/fonts/OFL.txt");
  cpSync("node_modules/morphdom/LICENSE", "dist/assets/morphdom-licence.txt");
  await buildPacks(manifest, "dist");
  console.error(`Built Incarnate ${version} in dist/.`);
});
