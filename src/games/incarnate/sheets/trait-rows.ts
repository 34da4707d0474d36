import { itemRow, sortedRows, type Row, type Section } from "../../../core/sheets/rows";
import { timeLeft } from "../../../core/sheets/effects";
import { say } from "../../../core/words";
import { slugOf } from "../../../resolution/character";
import type { Modifier } from "../../../resolution/check";
import { signed } from "../../../resolution/numbers";
import type { Choice } from "../../../resolution/outcome";
import { phrase, type Phrase } from "../../../resolution/phrase";
import { baseSlug, slugify, specialisationOf } from "../../../resolution/slug";
import { skillLabel } from "../rules/features";
import { presentOf } from "../rules/personas";
import { profileOf } from "../rules/profile";
import type { Trait, Traits } from "../rules/traits";
import { ofKind, type Person, type Skill } from "../rules/types";
import { choice } from "./choices";
import { incarnateTable } from "./people";

const MOST_SUGGESTED = 24;

export function checkOf(slug: string, label: Phrase): Choice {
  return choice(label, { kind: "check", slug, target: "" });
}

export const explained = (terms: Modifier[]): Phrase[] =>
  terms.map(({ source, value }) => phrase("INCARNATE.check.modified", { name: source, modifier: signed(value) }));

const limitOf = ({ system }: Skill): Phrase => phrase(`INCARNATE.short.${system.limit}`);

/** Its input holds the bought rating; the current one stands beside it when they differ. */
export function traitRow({ slug, name, kind, bought, rating, adjustments, skill }: Trait): Row {
  const path = { attribute: `attributes.${slug}`, channel: "channel", skill: "rating", talent: "" }[kind];
  const row = {
    name,
    roll: checkOf(slug, name),
    input: { name: `system.${path}`, value: bought, label: name },
    current: rating === bought ? undefined : rating,
    hint: explained(adjustments),
  };
  return skill ? itemRow(skill, { ...row, detail: limitOf(skill) }) : { key: slug, ...row };
}

/** A trait as the character uses it now. A channelled or possessing life's rating is shown, and edited on that life's sheet. */
export function actingRow(person: Person, trait: Trait): Row {
  const { slug, name, rating, adjustments, channelled, skill } = trait;
  const { possessor } = profileOf(person);
  if (!channelled && !possessor) return traitRow(trait);
  const own = possessor ? undefined : presentOf(person).traits.get(slug);
  const detail = channelled && [channelled.system.state.channel?.from ?? "", timeLeft(channelled.system)];
  return {
    ...(own ? traitRow(own) : { key: slug, name, img: skill?.img, roll: checkOf(slug, name) }),
    current: rating,
    hint: explained(adjustments),
    detail,
    borrowed: true,
  };
}

const matches = (query: string, name: Phrase, slug: string): boolean => {
  const sought = slugify(query).replace(":", "-");
  return [slugify(say(name)), slug].some((text) => text.replace(":", "-").includes(sought));
};

/** Compendium Skills that match a search and that the character lacks. Each rolls untrained, or is learned. */
function suggestions(traits: Traits, query: string, rolled: boolean): Row[] {
  const sought = slugify(query);
  const specialisation = specialisationOf(sought);
  const skills = new Map(
    ofKind(incarnateTable.catalogue(), "skill")
      .toReversed()
      .map((skill) => [slugOf(skill), skill]),
  );
  const rows = [...skills].flatMap(([base, skill]): Row[] => {
    const slug = specialisation ? sought.replace(baseSlug(sought), base) : base;
    if (traits.has(slug) || !matches(baseSlug(sought), skill.name, base)) return [];
    const name = skillLabel(slug, [skill]);
    const learn = { icon: "plus", label: phrase("INCARNATE.skill.learn"), worded: true, action: "learn", value: slug };
    return [
      {
        key: slug,
        name,
        img: skill.img,
        detail: limitOf(skill),
        roll: rolled ? checkOf(slug, name) : undefined,
        buttons: [learn],
        faint: true,
      },
    ];
  });
  return sortedRows(rows).slice(0, MOST_SUGGESTED);
}

export function skillSections(traits: Traits, query: string, row: (trait: Trait) => Row, rolled = true): Section[] {
  const own = [...traits.values()].filter(({ kind, name, slug }) => kind === "skill" && matches(query, name, slug));
  const searching = slugify(query) !== "";
  const others = searching ? suggestions(traits, query, rolled) : [];
  return [
    {
      title: phrase("INCARNATE.tab.skills"),
      rows: sortedRows(own.map(row)),
      empty: phrase(searching ? "INCARNATE.skill.noMatch" : "INCARNATE.skill.none"),
      pack: "incarnate-skills",
      creates: "incarnate-skill",
      columns: true,
    },
    ...(others.length ? [{ title: phrase("INCARNATE.check.untrained"), rows: others, columns: true }] : []),
  ];
}
