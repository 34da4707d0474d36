import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { build } from "vite";

// Foundry knows sheets by their class names.
const keepNames = { class: true, function: false };

const bundle = (entry: string, fileName: string, small: boolean) =>
  build({
    configFile: false,
    logLevel: "warn",
    build: {
      emptyOutDir: false,
      target: "es2023",
      minify: false,
      modulePreload: false,
      rolldownOptions: {
        input: entry,
        external: /^node:/,
        preserveEntrySignatures: "strict",
        output: {
          entryFileNames: fileName,
          minify: small && { compress: { keepNames }, mangle: { keepNames }, codegen: true },
        },
      },
    },
  });

/** The script that Foundry loads, and for Node the pure rules with their types and the install command. */
export async function buildBundles(): Promise<void> {
  await bundle("src/main.ts", "incarnate.mjs", true);
  await bundle("src/rules.ts", "rules.mjs", false);
  await bundle("tools/install.ts", "install.mjs", false);
  chmodSync("dist/install.mjs", 0o755);
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tools/tsconfig.rules.json"], {
    stdio: "inherit",
  });
}
