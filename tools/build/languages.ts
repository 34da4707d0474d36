import { basename, join } from "node:path";
import { filesIn, readText } from "./files";

export interface Translations {
  [key: string]: string | Translations;
}

function merge(into: Translations, from: Translations, path: string): void {
  for (const [key, value] of Object.entries(from)) {
    const present = into[key];
    if (present === undefined) into[key] = value;
    else if (typeof present === "object" && typeof value === "object") merge(present, value, `${path}${key}.`);
    else throw new Error(`The translation key ${path}${key} is defined twice.`);
  }
}

/** Each language's files under `lang/`, merged into one, by file name. */
export function readLanguages(): Record<string, Translations> {
  const languages: Record<string, Translations> = {};
  for (const file of filesIn("lang")) {
    merge((languages[basename(file)] ??= {}), JSON.parse(readText(join("lang", file))) as Translations, "");
  }
  return languages;
}
