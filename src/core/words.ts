import { Refusal, type Phrase } from "../resolution/phrase";

/** A phrase in this user's language, as plain text. */
export function say(words: Phrase | Phrase[] | number): string {
  if (Array.isArray(words)) return words.map(say).join(", ");
  if (typeof words === "number") return `${words}`.replace("-", "−");
  if (typeof words !== "object") return `${words}`;
  if (!words.values) return game.i18n.localize(words.key);
  const values = Object.entries(words.values).map(([name, value]) => [name, say(value)] as const);
  return game.i18n.format(words.key, Object.fromEntries(values));
}

export const byName = (a: Phrase, b: Phrase): number => say(a).localeCompare(say(b), game.i18n.lang);

/** Notifications take HTML, and names are text. */
export function notify(level: "info" | "warn" | "error", words: Phrase, permanent = false): void {
  ui.notifications[level](foundry.utils.escapeHTML(say(words)), { permanent });
}

/** Runs what a user asked for. Whatever stops it is told to them, never to the console alone. */
export async function reporting(task: () => unknown): Promise<void> {
  try {
    await task();
  } catch (error) {
    if (error instanceof Refusal) return notify("warn", error.reason);
    notify("error", error instanceof Error ? error.message : String(error));
    console.error(error);
  }
}
