import { execSync } from "node:child_process";
import { findBrowser, onPath } from "./browser";
import { command } from "./system-folder";

await command(() => {
  if (!findBrowser()) {
    const install =
      process.getuid?.() === 0 && onPath("apt-get")
        ? "apt-get update -qq && apt-get install -y -qq chromium"
        : "npx playwright install chromium";
    console.log(`No Chromium was found, so one is being installed: ${install}`);
    execSync(install, { stdio: "inherit" });
  }
  const browser = findBrowser();
  if (!browser) throw new Error("No Chromium could be installed. Put the path of one in CHROMIUM.");
  console.log(`Using the browser at ${browser}.`);
});
