import { execFileSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { build } from "vite";

const bundle = (entry: string, fileName: string, minify: boolean) =>
  build({
    configFile: false,
    logLevel: "warn",
    build: {
      emptyOutDir: false,
      target: "es2023",
      minify,
      lib: { entry, formats: ["es"], fileName: () => fileName },
      // Foundry knows sheets by their class names.
      rolldownOptions: { external: /^node:/, output: { keepNames: minify, minify } },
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
