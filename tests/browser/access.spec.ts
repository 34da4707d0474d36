import AxeBuilder from "@axe-core/playwright";
import { makeExtremes } from "./extremes";
import { expect, test } from "./fixtures";
import { pages, tour } from "./windows";

test.beforeEach(({ generation }) => {
  test.skip(generation === 13, "The markup is the same on both.");
  test.setTimeout(600_000);
});

for (const theme of ["dark", "light"]) {
  test(`axe finds nothing serious in any window or card, in the ${theme} theme`, async ({ gm }) => {
    await gm.run((name) => {
      document.body.className = `theme-${name}`;
      document.querySelector("#chat-log").classList.add(`theme-${name}`);
    }, theme);
    await gm.call("damage", "Imogen", 11);
    const faults = [];
    await tour(gm, async (window, name) => {
      await window.evaluate((element) => (element.dataset.examined = ""));
      const { violations } = await new AxeBuilder({ page: gm.page })
        .setLegacyMode()
        .include("[data-examined]")
        .analyze();
      await window.evaluate((element) => delete element.dataset.examined);
      for (const { id, nodes } of violations.filter(({ impact }) => ["serious", "critical"].includes(impact)))
        faults.push(...nodes.map(({ html }) => `${name}, ${id}: ${html.slice(0, 160)}`));
    });
    expect(faults).toEqual([]);
  });
}

/** Cyrillic letters and a third longer, as a real translation might be. */
const stretched = (words) =>
  typeof words === "object"
    ? Object.fromEntries(Object.entries(words).map(([key, inner]) => [key, stretched(inner)]))
    : words.replace(/\{\w+\}|[a-z]+/gi, (word) =>
        word.startsWith("{")
          ? word
          : word
              .padEnd(Math.round((word.length * 4) / 3), word)
              .replace(/./g, (letter) => "абсдеғгһіјкӏмпорԛгѕтиѵшхуз"[parseInt(letter, 36) - 10]),
      );

/** Runs in the page: the English in a window that is not the world's own data, and whatever is cut off. */
function flawsIn(root, data) {
  const whole = root.querySelector(".window-content") ?? root;
  const shown = [...whole.querySelectorAll("*")].filter(
    (each) => each.checkVisibility() && !each.closest(".inc-prose"),
  );
  const texts = shown.flatMap((each) => [
    ...[...each.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map(({ data: text }) => text),
    ...["aria-label", "placeholder", "data-tooltip-text"].map((name) => each.getAttribute(name) ?? ""),
  ]);
  const english = texts
    .filter((text) => /[a-z]{2}/i.test(text))
    .filter((text) => /[a-z]{2}/i.test(data.reduce((rest, known) => rest.replaceAll(known, ""), text)));
  const edge = whole.getBoundingClientRect().right + 1;
  const clipped = shown.filter((each) => {
    const { overflowX, textOverflow } = getComputedStyle(each);
    const cut = /hidden|clip/.test(overflowX) && textOverflow !== "ellipsis" && each.scrollWidth > each.clientWidth + 1;
    return each.clientWidth > 0 && !each.matches("input, select") && (cut || each.getBoundingClientRect().right > edge);
  });
  return [...english.map((text) => `English: ${text.trim()}`), ...clipped.map((each) => `Clipped: ${each.className}`)];
}

test("a stretched language leaves no English and clips nothing, at the smallest size", async ({ gm, host }) => {
  await gm.page.route("**/lang/en.json", async (route) =>
    route.fulfill({ json: stretched(await (await route.fetch()).json()) }),
  );
  await gm.reload();
  await gm.page.addStyleTag({
    content: ".application:is(.inc-sheet, .inc-screen, .inc-browser) { width: 0 !important }",
  });
  // These are shown from slugs, which are never translated.
  const written = new Set(["Boating", "drums-of-dreamtime", "drums of dreamtime"]);
  JSON.stringify(host.world, (key, value) => {
    if (typeof value === "string" && /^\p{Lu}/u.test(value) && key !== "description") written.add(value);
    return value;
  });
  const data = [...written].toSorted((a, b) => b.length - a.length);
  const flaws = new Map();
  await tour(gm, async (window, name) => {
    for (const flaw of await window.evaluate(flawsIn, data)) flaws.set(flaw, flaws.get(flaw) ?? name);
  });
  expect([...flaws].map(([flaw, name]) => `${name}: ${flaw}`)).toEqual([]);
});

/** Runs in the page: what is squeezed until it spills over its neighbours, or leaves no room to work in. */
function squeezed(root) {
  const spills = (each) => each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth + 2;
  return [...root.querySelectorAll(".inc-body, .inc-identity, .inc-step, .inc-row, .inc-figures")]
    .filter((each) => each.checkVisibility({ contentVisibilityAuto: true }))
    .filter((each) => (each.matches(".inc-body") ? each.clientHeight < 150 : spills(each)))
    .map((each) => `Squeezed: ${each.className}`);
}

for (const state of ["empty", "crowded"]) {
  test(`${state} sheets and builders stay whole at the smallest size`, async ({ gm }) => {
    await gm.page.addStyleTag({ content: ".application.inc-sheet { width: 0 !important; height: 0 !important }" });
    const flaws = new Map();
    async function look(window, name) {
      const clipped = (await window.evaluate(flawsIn, [])).filter((flaw) => flaw.startsWith("Clipped"));
      for (const flaw of [...clipped, ...(await window.evaluate(squeezed))]) flaws.set(flaw, flaws.get(flaw) ?? name);
    }
    for (const id of await gm.run(makeExtremes, state === "crowded")) {
      const [type, app] = await gm.run(
        async (its) => [game.actors.get(its).type, (await game.actors.get(its).sheet.render(true)).id],
        id,
      );
      const sheet = gm.page.locator(`#${app}`);
      if (type !== "area") {
        await sheet.locator("[data-value=build]").click();
        await pages(gm, gm.page.locator(".inc-builder"), `${type}, builder`, ".inc-step:nth-child(-n + 10)", look);
      }
      await pages(gm, sheet, type, ".inc-tab:visible", look);
    }
    expect([...flaws].map(([flaw, name]) => `${name}: ${flaw}`)).toEqual([]);
  });
}

/** Runs in the page. */
const outOfReach = (root) =>
  [...root.querySelectorAll(".window-content [data-action], [data-choice], [data-place]")]
    .filter((each) => each.checkVisibility() && each.tabIndex < 0)
    .map((each) => `No key reaches: ${each.className}`);

test("text at 200% clips nothing, and the keyboard reaches every control", async ({ gm }) => {
  await gm.page.setViewportSize({ width: 2560, height: 1440 });
  await gm.page.addStyleTag({ content: "html { font-size: 200% !important }" });
  const flaws = new Map();
  await tour(gm, async (window, name) => {
    const clipped = (await window.evaluate(flawsIn, [])).filter((flaw) => flaw.startsWith("Clipped"));
    for (const flaw of [...clipped, ...(await window.evaluate(outOfReach))]) flaws.set(flaw, flaws.get(flaw) ?? name);
  });
  expect([...flaws].map(([flaw, name]) => `${name}: ${flaw}`)).toEqual([]);
});
