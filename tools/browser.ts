import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

export const onPath = (name: string): string | undefined =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync);

/** The browser for tests: the one named in CHROMIUM, one on the PATH, or Playwright's own. */
export const findBrowser = (): string | undefined =>
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"].map(onPath).find(Boolean) ??
  [chromium.executablePath()].find(existsSync);
