import { signed } from "../../resolution/numbers";
import { games } from "../game";
import { say } from "../words";

export const templatePath = (name: string): string => `systems/incarnate/templates/${name}.hbs`;

const PARTIALS = [
  "bands",
  "degree",
  "dots",
  "editor",
  "field",
  "figures",
  "identity",
  "ledger",
  "odds",
  "offers",
  "pool-traits",
  "problems",
  "row",
  "section",
  "shelf",
  "terms",
];

let partialsLoaded: Promise<unknown> | undefined;

export function registerTemplates(): void {
  Handlebars.registerHelper({
    "inc-say": (words: Parameters<typeof say>[0] | undefined) => say(words ?? ""),
    "inc-signed": (number: number) => signed(number),
    "inc-pips": (value: number, max: number) => "●".repeat(value).padEnd(max, "○"),
    "inc-json": (value: unknown) => JSON.stringify(value),
  });
  const named = [
    ...PARTIALS.map((name) => [`inc-${name}`, `core/partials/${name}`] as const),
    ...games.flatMap(({ partials = {} }) => Object.entries(partials)),
  ];
  partialsLoaded = foundry.applications.handlebars.loadTemplates(
    Object.fromEntries(named.map(([name, path]) => [name, templatePath(path)])),
  );
}

export const templatesReady = async (): Promise<unknown> => partialsLoaded;

export async function render(name: string, context: object): Promise<string> {
  await partialsLoaded;
  return foundry.applications.handlebars.renderTemplate(templatePath(name), { ...context });
}
