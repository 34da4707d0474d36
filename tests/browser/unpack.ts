import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";

/** The browser tests play the very zip that users install. */
export default function unpack() {
  const scratch = mkdtempSync(join(tmpdir(), "incarnate-package-"));
  execFileSync(process.execPath, ["--import", "tsx", "tools/package.ts", "--out", scratch]);
  process.env.INCARNATE_SYSTEM = join(scratch, "incarnate");
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(scratch, "incarnate.zip"))))) {
    const file = join(process.env.INCARNATE_SYSTEM, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
  return () => rmSync(scratch, { recursive: true });
}
