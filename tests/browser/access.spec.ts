import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures";

async function seriousFaults(page) {
  const { violations } = await new AxeBuilder({ page }).include(".incarnate").analyze();
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
}

for (const theme of ["dark", "light"]) {
  test(`axe finds nothing serious on the sheet, a card or the dialog, in the ${theme} theme`, async ({
    gm,
    generation,
  }) => {
    test.skip(generation === 13, "The markup is the same on both.");
    test.slow();
    await gm.run((name) => (document.body.className = `theme-${name}`), theme);
    await gm.call("damage", "Imogen", 11);
    await gm.call("roll", "Imogen", "computer");
    const sheet = await gm.sheet("Imogen");
    for (const tab of await sheet.locator(".inc-tab").all()) {
      await tab.click();
      expect(await seriousFaults(gm.page)).toEqual([]);
    }
    await sheet.getByLabel("Roll Charisma with options").click();
    await expect(gm.dialog).toBeVisible();
    expect(await seriousFaults(gm.page)).toEqual([]);
  });

  test(`axe finds nothing serious on a spook's sheet, card or Horror dialog, in the ${theme} theme`, async ({
    gm,
    generation,
  }) => {
    test.skip(generation === 13, "The markup is the same on both.");
    test.slow();
    await gm.run((name) => (document.body.className = `theme-${name}`), theme);
    await gm.call("roll", "Ossie", ["strength", "brawl"]);
    const sheet = await gm.sheet("Ossie");
    for (const tab of await sheet.locator(".inc-tab").all()) {
      await tab.click();
      expect(await seriousFaults(gm.page)).toEqual([]);
    }
    await sheet.locator(".inc-tab[data-tab=horrors]").click();
    await sheet.getByRole("button", { name: /^Helter Skelter/ }).click();
    await expect(gm.dialog).toBeVisible();
    expect(await seriousFaults(gm.page)).toEqual([]);
  });
}
