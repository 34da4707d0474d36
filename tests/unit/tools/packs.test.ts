import { describe, expect, it } from "vitest";
import { rulebook as incarnate } from "../../../src/games/incarnate/rules/rulebook";
import { rulebook as orpheus } from "../../../src/games/orpheus/rules/rulebook";
import { faultOf } from "../../../src/resolution/rule-entries";
import { cleanFormula } from "../../../src/resolution/formula";
import { baseSlug, slugify } from "../../../src/resolution/slug";
import { packDocuments } from "../../../tools/build/pack-documents";
import { idFor } from "../../../tools/build/pack-sources";
import { entries, fit, manifest, sources } from "../content";

const ofKind = (kind, game = "incarnate") => entries.filter(({ type }) => type === `${game}-${kind}`);

it("ships every entry of the rules, with its name's slug", () => {
  expect(["skill", "feature", "ritual", "order", "concordance", "template"].map((kind) => ofKind(kind).length)).toEqual(
    [122, 189, 33, 26, 85, 19],
  );
  expect(["horror", "stain", "merit", "shade", "lament"].map((kind) => ofKind(kind, "orpheus").length)).toEqual([
    18, 31, 6, 6, 4,
  ]);
  expect(entries.filter(({ name, system }) => system.slug !== slugify(name))).toEqual([]);
  expect(entries.filter(({ type, folder }) => !folder && /^incarnate|horror$/.test(type))).toEqual([]);
});

it("keeps the ids that worlds store", () => {
  // The first 16 digits of: printf incarnate-feature/behemoth | sha256sum
  expect(idFor("incarnate-feature", "behemoth")).toBe("04b923bc88293994");
});

it("gives every weapon sound formulas, and labels all but the four printed arms as house entries", () => {
  for (const formula of ofKind("weapon")
    .flatMap(({ system }) => Object.values(system.damage))
    .filter(Boolean))
    expect(cleanFormula(formula)).toBe(formula);
  const printed = [...ofKind("weapon"), ...ofKind("armour")].filter(
    ({ system }) => !system.description.includes("House entry"),
  );
  expect(printed.map(({ name }) => name).toSorted((a, b) => a.localeCompare(b))).toEqual([
    "Assault Rifle",
    "Combat Jacket",
    "Heavy Kevlar Jacket",
    "Submachine Gun",
  ]);
});

describe("the build fails, naming the file, on", () => {
  const tall = sources.find(({ slug }) => slug === "tall");
  const building = (changes) => () =>
    packDocuments(
      sources.map((source) => (source === tall ? { ...tall, ...changes } : source)),
      manifest,
      fit,
    );

  it.each([
    ["an unknown field", { system: { price: 10 } }, /tall.yaml: system.price does not fit/],
    ["a number out of range", { system: { cost: 5000 } }, /tall.yaml: system.cost does not fit/],
    ["text for a number", { system: { cost: "ten" } }, /tall.yaml: system.cost: must be a finite number/],
    ["a choice that is none", { system: { category: "tallness" } }, /tall.yaml: .*not a valid choice/],
    ["a duplicate slug", { slug: "shy", id: idFor("incarnate-feature", "shy") }, /tall.yaml: the slug "shy" is taken/],
    [
      "a broken link",
      { description: "See [Huge](feature:huge)." },
      /tall.yaml: the link to incarnate-feature "huge" is broken/,
    ],
    ["a missing icon", { icon: "no-such-icon" }, /tall.yaml: there is no icon/],
  ])("%s", (_fault, changes, message) => expect(building(changes)).toThrow(message));
});

it("gives every Feature either rule entries or a mark as narrative", () => {
  const undecided = ofKind("feature").filter(({ system }) => system.narrative === Object.keys(system.rules).length > 0);
  expect(undecided.map(({ name }) => name)).toEqual([]);
});

it.each(Object.entries({ incarnate, orpheus }))(
  "has nothing in %s that would be ignored or that names nothing",
  (game, rulebook) => {
    const own = entries.filter(({ type }) => type.startsWith(game));
    const words = new Set([
      ...[...rulebook.targets, ...rulebook.rollables({ catalogue: () => own })].map(({ slug }) => slug),
      ...own.flatMap(({ system }) => [
        system.slug,
        ...Object.values(system.steps ?? {}).map(({ label }) => slugify(label)),
      ]),
    ]);
    const outcomes = rulebook.outcomes.map(({ slug }) => slug);
    const unknown = (slugs) => slugs.filter((slug) => !words.has(baseSlug(slug)));
    const faults = own.flatMap(({ name, system: { rules, steps = {}, results = {} } }) => {
      const states = ["", ...Object.keys(rules), ...Object.values(results).map(({ slug }) => slug)];
      return [
        ...Object.values(rules).flatMap((each) => [
          faultOf(each, rulebook.behaviours),
          ...unknown([...each.targets, ...each.except]),
        ]),
        ...Object.values(steps).flatMap((each) => [
          ...unknown(each.traits),
          ...each.behaviours.filter((word) => !rulebook.stepBehaviours.includes(word)),
        ]),
        ...Object.values(results).map(
          ({ kind, step }) => (!rulebook.resultKinds.includes(kind) || (step && !steps[step])) && kind,
        ),
        ...Object.values(results).flatMap(({ on }) => on.filter((word) => !outcomes.includes(word))),
        ...Object.values({ ...rules, ...steps }).map(({ during }) => !states.includes(during) && during),
      ]
        .filter(Boolean)
        .map((fault) => [name, fault]);
    });
    expect(faults).toEqual([]);
  },
);

it("gives steps to every Ritual but Engender, and a roll table to every Epiphany and Surge", () => {
  expect(
    ofKind("ritual")
      .filter(({ system }) => !Object.keys(system.steps).length)
      .map(({ name }) => name),
  ).toEqual(["Engender"]);
  const tables = packDocuments(sources, manifest, fit).get("incarnate-tables");
  expect(tables.map(({ formula }) => formula).join(" ")).toBe("1d6 1d8 1d7 1d4 1d3 1d7 1d8 1d7 1d5 1d5");
  expect(tables.flatMap(({ results }) => results.map(({ name }) => name))).toEqual(
    ofKind("mark").map(({ name }) => name),
  );
});
