import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { findBrowser } from "../../tools/browser";
import { Seat } from "../browser/seat";
import { startHost } from "../host/server/server";
import { loadSystem } from "../host/server/system";
import { defineActions } from "./actions";
import { fillWorld } from "./world";

const FRAME = 16;

/** Each action's label, the bare action whose time is taken off it, its budget in ms, and the most writes it may make. */
const MEASURES = {
  open: ["Open a full sheet", null, 50, 0],
  openLife: ["Open a past life's sheet", null, 50, 0],
  edit: ["Edit to redrawn sheet", "bareSheet", FRAME, 1],
  click: ["Click a Skill to card", "bareMessage", FRAME, 1],
  odds: ["Point at a Skill for odds", null, FRAME, 0],
  dialog: ["Open the roll dialog", null, 50, 0],
  dialogEdit: ["Type in it, to new odds", null, FRAME, 0],
  tab: ["Change tab", null, FRAME, 0],
  drop: ["Drop a weapon", "bareSheet", FRAME, 1],
  add: ["`add` a weapon", "bareSheet", FRAME, 1],
  openItem: ["Open an Item's sheet", null, 50, 0],
  roll: ["`roll` to card", "bareMessage", FRAME, 1],
  features: ["`roll` with 60 Features", "bareMessage", FRAME, 1],
  wound: ["`damage`, with its condition", "bareMessage", FRAME, 3],
  undo: ["Click Undo on a card", "bareSheet", FRAME, 1],
  apply: ["Click Apply on a card", "bareSheet", FRAME, 1],
  channel: ["Click to Channel", "bareMessage", FRAME],
  shift: ["`shiftBalance`", "bareMessage", FRAME],
  buy: ["Click Buy", "bareMessage", FRAME],
  ritual: ["`use` a four-step ritual", "bareMessage", FRAME],
  step: ["Click its first step", "bareMessage", FRAME],
  print: ["Make the printout", null, 50, 0],
  exportText: ["`exportText`", null, FRAME, 0],
  openSpook: ["Open a spook's sheet", null, 50, 0],
  pool: ["Click a pool to card", "bareMessage", FRAME, 1],
  poolCall: ["`roll` a pool", "bareMessage", FRAME, 1],
  horror: ["`use` a Horror on a target", "bareMessage", FRAME],
  drain: ["`damage` to a spook", "bareMessage", FRAME, 3],
  openPhoenix: ["Open an Eternal's sheet", null, 50, 0],
  phoenixClick: ["Click an Ability to card", "bareMessage", FRAME, 1],
  subvert: ["`subvert`", "bareMessage", FRAME, 1],
  phoenixWound: ["`damage` to an Eternal", "bareMessage", FRAME, 3],
  openOperative: ["Open an operative's sheet", null, 50, 0],
  operativeClick: ["Click an operative's skill", "bareMessage", FRAME, 1],
  invoke: ["`invoke` on an area", "bareMessage", FRAME],
  openPersona: ["Open a persona's sheet", null, 50, 0],
  personaClick: ["Click a persona's attribute", "bareMessage", FRAME, 1],
  personaBuy: ["`buy` a level", "bareMessage", FRAME],
  openBuilder: ["Open the builder", null, 50, 0],
  builderStep: ["Builder: go to Skills", "bareSheet", FRAME, 0],
  builderEdit: ["Builder: step a Skill", "bareSheet", FRAME, 1],
  builderSearch: ["Builder: search", null, FRAME, 0],
  openScreen: ["Open the GM screen", null, 50, 0],
  screenRedraw: ["Redraw the GM screen", null, FRAME, 0],
  request: ["`request` a check", "bareMessage", FRAME, 1],
  clock: ["Advance the clock", "bareSheet", FRAME, 1],
  create: ["`create` a mortal", "bareMessage", FRAME, 1],
  importText: ["`importText`, two characters", "bareMessage", FRAME, 1],
  round: ["New round, 30 combatants", "bareMessage"],
  search: ["Browser: search 5,000 entries", null, FRAME, 0],
  searchFor: ["The same, for a character", null, FRAME, 0],
};

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];

async function retained(page) {
  const session = await page.context().newCDPSession(page);
  async function heap() {
    await session.send("HeapProfiler.collectGarbage");
    return (await session.send("Runtime.getHeapUsage")).usedSize;
  }
  const before = await heap();
  await page.evaluate(async () => {
    for (const app of foundry.applications.instances.values()) await app.close();
    const [hero] = game.actors;
    for (let times = 0; times < 100; times++) await (await hero.sheet.close()).render(true);
    await hero.sheet.close();
    for (let times = 0; times < 1000; times++) await game.incarnate.roll(hero, "will");
  });
  return ((await heap()) - before) / 1e6;
}

async function measure(browser, system, scale, runs) {
  const host = await startHost(system, { empty: true });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  page.on("pageerror", console.error);
  await page.exposeFunction("countFrom", () => host.writes.splice(0).length);
  await Seat.join(page, host, "gm");
  await page.evaluate(fillWorld, scale);
  await page.evaluate(defineActions, scale);
  const results = {};
  for (const name of ["bareMessage", "bareSheet", "bareWrites", ...Object.keys(MEASURES)]) {
    const tries = [];
    for (let run = 0; run < runs; run++) tries.push(await page.evaluate((action) => window.time(action), name));
    // Otherwise the log would end at several times its stated size.
    await page.evaluate(
      (size) => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id).slice(size)).then(Boolean),
      200 * scale,
    );
    results[name] = {
      taken: median(tries.map(({ taken }) => taken)),
      card: median(tries.map(({ card }) => card)),
      redraw: median(tries.map(({ taken, written }) => taken - written)),
      writes: median(tries.map(({ writes }) => writes)),
    };
  }
  host.writes.length = 0;
  await page.waitForTimeout(1000);
  const idle = host.writes.length;
  const memory = scale === 1 && (await retained(page));
  await page.close();
  await host.close();
  return { results, idle, memory };
}

const system = await loadSystem(resolve("dist"));
const browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
const usual = await measure(browser, system, 1, 21);
const large = await measure(browser, system, 10, 7);
console.log(
  `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, on the stand-in host as V14. Medians.\n`,
);
await browser.close();

const against = (figure, budget, digits = 1) => `${figure.toFixed(digits)}${figure > budget ? " (over)" : ""}`;
console.log(
  "| Action | ms beyond bare | Budget | Whole ms | At 10× size | Times as long | Writes |\n|---|--:|--:|--:|--:|--:|--:|",
);
for (const [name, [label, bare, budget, mostWrites]] of Object.entries(MEASURES)) {
  const [{ taken, writes }, big] = [usual.results[name], large.results[name].taken];
  const beyond = taken - (bare ? usual.results[bare].taken : 0);
  const cells = [
    label,
    against(beyond, budget),
    budget ?? "none",
    taken.toFixed(1),
    big.toFixed(1),
    against(big / taken, 10),
    against(writes, mostWrites, 0),
  ];
  console.log(`| ${cells.join(" | ")} |`);
}
console.log(
  "\n| Action that posts a card and changes a character | Click to card | Last write to redrawn sheet |\n|---|--:|--:|",
);
for (const [name, [label]] of Object.entries(MEASURES)) {
  const { card, redraw } = usual.results[name];
  if (card && redraw && name !== "round")
    console.log(`| ${label} | ${against(card, FRAME)} | ${against(redraw, FRAME)} |`);
}
console.log(
  `\nA bare message takes ${usual.results.bareMessage.taken.toFixed(1)} ms, and a bare sheet's edit ${usual.results.bareSheet.taken.toFixed(1)} ms.`,
);
console.log(
  `A bare message, update and effect on the full character, with no window open, take ${usual.results.bareWrites.taken.toFixed(1)} ms.`,
);
console.log(
  `Script, gzipped: ${against(gzipSync(readFileSync("dist/incarnate.mjs"), { level: 9 }).length / 1000, 100)} kB of 100.`,
);
console.log(`Writes in an idle second: ${against(usual.idle, 0, 0)}.`);
console.log(`Retained after 1,000 rolls and 100 sheet openings: ${against(usual.memory, 20)} MB of 20.`);
