// What Eternal tells the builder, the GM screen and the browser.
import { dots } from "../../../core/sheets/meters";
import type { Section } from "../../../core/sheets/rows";
import { outOf, step, type Guide, type Tools } from "../../../core/tools/guide";
import { table } from "../../../core/world";
import type { ActorDocument } from "../../../core/writes";
import { phrase } from "../../../resolution/phrase";
import { creationOf, problemsOf } from "../rules/creation";
import { priceOf } from "../rules/powers";
import { HIGHEST, houseOf, profileOf } from "../rules/profile";
import {
  ADVANTAGES,
  button,
  isSpirit,
  traitName,
  type Being,
  type EternalItem,
  type EternalTable,
} from "../rules/types";
import { natureSection } from "./being-sheet";
import { compactSection, gearSection, phantomSection, powerSection, spiritSection, traitColumns } from "./lists";

const eternalTable = table as EternalTable;

function guide(being: Being, actor: ActorDocument): Guide {
  const printed = () => [gearSection(being)];
  const own = (id: string, sections: () => Section[], source?: string[]) =>
    step(id, traitName(id), sections, {
      hint: phrase(`INCARNATE.eternal.guide.${id}`),
      shelf: source && {
        types: ["eternal-power"],
        unpriced: true,
        holds: ({ system }: EternalItem) => "source" in system && source.includes(system.source),
      },
    });
  if (isSpirit(being))
    return {
      steps: [
        {
          ...own("powers", () => [spiritSection(being), powerSection(being)], ["charm"]),
          hint: phrase("INCARNATE.eternal.guide.spirit"),
        },
      ],
      budgets: [],
      problems: [],
      printed,
    };
  const rated = (kind: "attributes" | "skills", place: number) => () =>
    traitColumns(being, "").map((column) => ({ title: column.title[place] ?? "", rows: column[kind], columns: true }));
  const rows = ADVANTAGES.map((slug) => ({
    key: slug,
    name: traitName(slug),
    dots: dots(`ratings.${slug}`, traitName(slug), being.system.ratings[slug] ?? 0, HIGHEST),
  }));
  const [house, made] = [houseOf(eternalTable), creationOf(being, eternalTable)];
  const spread = (id: "attributes" | "abilities") => ({
    label: traitName(id),
    spent: made[id].join("/"),
    of: house[id].join("/"),
  });
  return {
    steps: [
      own("archetypes", () => [natureSection(actor)]),
      own("attributes", rated("attributes", 0)),
      own("abilities", rated("skills", 1)),
      own("memory", () => [{ title: traitName("memory"), rows }]),
      own("integrity", () => [phantomSection(being), compactSection(being)]),
      own("powers", () => [powerSection(being)], ["birthright", "hedge"]),
    ],
    budgets: [
      spread("attributes"),
      spread("abilities"),
      { label: traitName("integrity"), spent: made.integrity, of: made.mostIntegrity },
      { label: traitName("freebies"), spent: made.spent, of: made.freebies },
    ],
    problems: problemsOf(being, eternalTable),
    printed,
  };
}

export const tools: Tools = {
  guide,
  problems: (being: Being) => problemsOf(being, eternalTable),

  glance(being: Being) {
    const { health, memory, willpower, power, discord, dots: rating } = profileOf(being);
    if (isSpirit(being)) return { figures: [{ label: traitName("power"), value: outOf(power) }] };
    return {
      figures: [
        { label: phrase("INCARNATE.health.label"), value: outOf(health), alarming: health.value < health.max },
        { label: traitName("memory"), value: outOf(memory) },
        {
          label: traitName("discord"),
          value: `${rating("discord")} + ${discord}`,
          alarming: rating("discord") === HIGHEST,
        },
        { label: traitName("willpower"), value: outOf(willpower) },
      ],
      choices: phantomSection(being)
        .rows.slice(0, 1)
        .map(({ key }) => button({ kind: "subvert", phantom: key, level: 1 }, true)),
    };
  },

  listing: ({ type, system }: EternalItem) =>
    type === "eternal-power"
      ? {
          category: phrase(`INCARNATE.eternal.source.${system.source}`),
          cost: system.source === "charm" ? undefined : priceOf(system.level, system.invented),
        }
      : {},
};
