import { expect, it } from "vitest";
import { fallingDue } from "../../../src/resolution/effects";
import { spanOf } from "../../../src/resolution/time";

const effect = (_id, system) => ({
  _id,
  name: _id,
  system: { ends: "time", dueAt: null, every: null, ...system },
});
const effects = [
  effect("hour", { dueAt: 3600 }),
  effect("scene", { ends: "scene" }),
  effect("dying", { ends: "never", dueAt: 300, every: 300 }),
];
const at = (now, ...endings) =>
  fallingDue({ uuid: "a", name: "A", effects }, { now, endings }, (dues) => ({
    parts: dues.filter(({ ended }) => !ended).map(({ times }) => ({ kind: "due", times })),
    changes: [],
  }));

it("leaves everything be until its time, and when the clock is wound back", () => {
  expect([at(299), at(-5000)]).toEqual([undefined, undefined]);
});

it("gathers a whole jump into one card", () => {
  const { parts, changes } = at(3600);
  expect(parts.find(({ kind }) => kind === "due").times).toBe(12);
  expect(changes[0].changes).toMatchObject([
    { kind: "remove", id: "hour" },
    { kind: "edit", id: "dying", to: 3900 },
  ]);
});

it("ends with a scene only what lasts a scene", () => {
  expect(at(0, "scene").changes[0].changes).toMatchObject([{ kind: "remove", id: "scene" }]);
});

it("words a span by its two largest units", () => {
  expect(spanOf(90_061).values).toEqual({
    first: { key: "INCARNATE.span.day.one", values: { count: 1 } },
    second: { key: "INCARNATE.span.hour.one", values: { count: 1 } },
  });
});
