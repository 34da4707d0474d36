import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tools/browser";

export default defineConfig<{ generation: number }>({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/unpack.ts",
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  reporter: "dot",
  use: {
    viewport: { width: 1366, height: 768 },
    actionTimeout: 10_000,
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] },
  },
  projects: [13, 14].map((generation) => ({ name: `V${generation}`, use: { generation } })),
});
