import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/unit/**/*.test.ts"],
    setupFiles: ["tests/unit/seed.ts"],
    isolate: false,
    testTimeout: 60_000,
  },
});
