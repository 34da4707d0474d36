import { beforeEach, describe, expect, it } from "vitest";
import { refusalOf } from "../../dice";
import { partOf } from "./people";
import { FAIL, GOOD, itemAt, noteOf, thief, who, world, startAfresh } from "./channeller";

beforeEach(startAfresh);

it.each([
  [70, "detailed"],
  [71, "plain"],
  [98, "faulty"],
])("Inquire rolls the life's Will of 70 in secret, and on %i the answer is %s", (die, answer) => {
  itemAt(thief).system.attributes.will = 70;
  const outcome = world.act(who, { kind: "inquire", life: thief }, die);
  expect(outcome.parts.filter(({ secret }) => secret)).toMatchObject([
    { rating: 70 },
    { text: { key: `INCARNATE.inquire.answer.${answer}` } },
  ]);
  expect(outcome.changes).toEqual([]);
});

it.each([
  [65, "resisted"],
  [66, "taken"],
])("a flashback meets her Will of 65, and on %i is %s", (die, result) => {
  world.people.get(who).system.attributes.will = 65;
  expect(noteOf(world.act(who, { kind: "flashback" }, die), `flashback.${result}`)).toBeDefined();
});

describe("reading a Chroma", () => {
  function incarnateOf(lives) {
    const target = world.add();
    for (let count = 0; count < lives; count++) world.addLife(target);
    return target;
  }
  const read = (target, ...dice) => world.act(who, { kind: "chroma", target }, ...dice);

  it.each([
    [1, 35, "faint"],
    [4, 50, "average"],
    [6, 60, "high"],
  ])("of someone with %i lives is Perception at %i, and shows it to be %s", (lives, rating, strength) => {
    const outcome = read(incarnateOf(lives), GOOD);
    expect(partOf(outcome, "check").rating).toBe(rating);
    expect(noteOf(outcome, "chroma.seen").text.values.strength.key).toBe(`INCARNATE.thema.strength.${strength}`);
  });

  it("shows Sigils and Stigmata gained in play", () => {
    const target = incarnateOf(2);
    for (const points of [50, 50, -50]) world.act(target, { kind: "shift", points, reason: "" });
    expect(noteOf(read(target, GOOD), "chroma.seen").text.values).toMatchObject({ sigils: 2, stigmata: 1 });
  });

  it("shows those that a character began with", () => {
    const target = incarnateOf(2);
    world.give(target, "feature", "sigils", { level: 2 });
    world.give(target, "feature", "stigmata");
    expect(noteOf(read(target, GOOD), "chroma.seen").text.values).toMatchObject({ sigils: 2, stigmata: 1 });
  });

  it("shows as little on a failure as a mortal does", () => {
    expect(noteOf(read(incarnateOf(2), FAIL), "chroma.none")).toBeDefined();
    expect(noteOf(read(world.add({}, "mortal"), GOOD), "chroma.none")).toBeDefined();
  });

  it.each([
    [50, "seen"],
    [51, "averted"],
  ])("of 100 takes a Will check as well, and on %i is %s", (die, result) => {
    const target = incarnateOf(5);
    world.give(target, "feature", "chromatic-intensity", { level: 4 });
    world.give(target, "feature", "fortune", { level: 4 });
    expect(noteOf(read(target, 75, die), `chroma.${result}`)).toBeDefined();
  });

  it("needs a target, and an Incarnate's eyes", () => {
    expect(refusalOf(() => read("", GOOD))).toBe("noTarget");
    const mortal = world.add({}, "mortal");
    expect(refusalOf(() => world.act(mortal, { kind: "chroma", target: who }, GOOD))).toBe("notIncarnate");
  });
});
