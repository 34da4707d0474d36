import { test as base, expect } from "@playwright/test";
import { startHost } from "../host/server/server";
import { loadSystem } from "../host/server/system";
import { Seat } from "./seat";

export { expect };

export const MODES = { public: 0, gm: 1, blind: 2, self: 3 };

/** A button on a sheet by the words that it starts with. */
export const button = (within, name) => within.getByRole("button", { name: new RegExp(`^${name}`) });

export const row = (within, name) => within.locator(".inc-row:visible", { hasText: name });

export async function type(input, text) {
  await input.fill(text);
  await input.press("Enter");
}

export const test = base.extend({
  generation: [14, { option: true, scope: "worker" }],
  system: [
    async ({ browserName: _any }, use) => use(await loadSystem(process.env.INCARNATE_SYSTEM)),
    { scope: "worker" },
  ],

  async host({ system, generation }, use) {
    const host = await startHost(system, { generation });
    await use(host);
    await host.close();
  },

  /** Seats a user. Any uncaught error or failed request in their page fails the test. */
  async join({ browser, host }, use) {
    const errors = [];
    await use(async (user) => {
      // Tabs behind another in one window draw slowly, so each seat has its own.
      const page = await (await browser.newContext()).newPage();
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack}`));
      page.on("console", (message) => message.type() === "error" && errors.push(`${user}: ${message.text()}`));
      return Seat.join(page, host, user);
    });
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(errors).toEqual([]);
  },

  gm: async ({ join }, use) => use(await join("gm")),
  /** Plays Imogen. */
  player: async ({ join }, use) => use(await join("player1")),
  /** Plays Tomás. */
  friend: async ({ join }, use) => use(await join("player2")),
});
