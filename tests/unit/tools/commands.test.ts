import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, describe, expect, it } from "vitest";

const scratch = mkdtempSync(join(tmpdir(), "incarnate-test-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const node = (...given) => spawnSync(process.execPath, given, { encoding: "utf8" });

describe("packaging", () => {
  const pack = (...given) => node("--import", "tsx", "tools/package.ts", "--out", scratch, ...given);
  const zipped = () => unzipSync(readFileSync(join(scratch, "incarnate.zip")));
  const manifest = () => JSON.parse(strFromU8(zipped()["system.json"]));

  it("zips the system alone, and invents no address", () => {
    expect(pack().status).toBe(0);
    const top = new Set(Object.keys(zipped()).map((path) => path.split("/")[0]));
    expect(top).toEqual(
      new Set([
        "system.json",
        "incarnate.mjs",
        "styles",
        "templates",
        "lang",
        "assets",
        "packs",
        "LICENSE",
        "CREDITS.md",
      ]),
    );
    expect(Object.keys(manifest()).filter((key) => ["manifest", "download", "url"].includes(key))).toEqual([]);
    expect(manifest().compatibility.verified).toBeUndefined();
  });

  it("writes the release address that it is given, and refuses one that is none", () => {
    pack("https://example.org/v1/");
    expect(manifest()).toMatchObject({
      manifest: "https://example.org/v1/system.json",
      download: "https://example.org/v1/incarnate.zip",
    });
    expect(pack("example")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not an http or https address"),
    });
  });
});

describe("installing", () => {
  it("copies the build into a data folder, replacing its own files and no others", () => {
    const system = join(scratch, "foundry/Data/systems/incarnate");
    for (const folder of [join(system, "templates"), join(scratch, "foundry/Data/worlds")])
      mkdirSync(folder, { recursive: true });
    for (const file of ["templates/old.hbs", "mine.png"]) writeFileSync(join(system, file), "");
    expect(node("dist/install.mjs", join(scratch, "foundry")).status).toBe(0);
    const present = (file) => existsSync(join(system, file));
    expect(
      ["system.json", "packs/incarnate-skills/CURRENT", "mine.png", "templates/old.hbs", "rules.mjs"].map(present),
    ).toEqual([true, true, true, false, false]);
  });

  it.each([
    ["", "is not a Foundry data folder"],
    ["nowhere", "is not a folder"],
  ])("refuses the folder %j with the reason", (folder, reason) => {
    expect(node("dist/install.mjs", join(scratch, folder))).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
  });
});

it("builds rules that run in plain Node", () => {
  const script = `const { grade, odds } = await import("./dist/rules.mjs"); console.log(grade(70, 28), odds(70).feat)`;
  expect(node("--input-type=module", "-e", script).stdout).toBe("good 7\n");
});
