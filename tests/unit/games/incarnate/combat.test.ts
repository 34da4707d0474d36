import { beforeEach, describe, expect, it } from "vitest";
import { actionsLeft, checkManoeuvre } from "../../../../src/games/incarnate/rules/manoeuvres";
import { conditionOf } from "../../../../src/games/incarnate/rules/ordeals";
import { hazardRelief } from "../../../../src/games/incarnate/rules/wounds";
import { refusalOf } from "../../dice";
import { partOf, World } from "./people";

let world;
beforeEach(() => void (world = new World()));

describe("injury", () => {
  it.each([
    [11, 0],
    [10, -10],
    [6, -10],
    [5, -20],
    [2, -20],
    [1, -30],
    [0, -30],
  ])("at %i of 20 hit points is %i", (hp, penalty) => {
    const who = world.add();
    world.harm(who, 20 - hp);
    expect(world.check(who, "intelligence").rating).toBe(50 + penalty);
  });

  it.each([
    [15, 0],
    [14, -10],
    [8, -10],
    [7, -20],
    [3, -20],
    [2, -30],
  ])("at %i of 29 hit points, with nothing rounded, is %i", (hp, penalty) => {
    const who = world.add({ endurance: 95 });
    world.harm(who, 29 - hp);
    expect(world.check(who, "intelligence").rating).toBe(50 + penalty);
  });

  it("stops at 0, so that healing counts from there and no further than full", () => {
    const who = world.add();
    const after = (points) => world.harm(who, points) && world.value(who, "hp");
    expect([after(50), after(-4), after(-99)]).toEqual([0, 4, 20]);
  });

  it("persists when Endurance rises", () => {
    const who = world.add();
    world.harm(who, 8);
    world.give(who, "feature", "behemoth");
    expect([world.value(who, "hp"), world.value(who, "max-hp")]).toEqual([14, 22]);
  });

  it("calls for Will each round below a tenth, until the character passes out", () => {
    const who = world.add({ will: 70 });
    world.harm(who, 19);
    expect(conditionOf(world.character(who), 100).effect.system).toMatchObject({ every: 10, dueAt: 110 });
    world.act(who, { kind: "ordeal", times: 5 }, 40, 41);
    expect(world.character(who).statuses).toEqual(["unconscious"]);
    expect(conditionOf(world.character(who), 100).effect.system.every).toBeNull();
  });

  it("calls for Endurance every five minutes at 0, on pain of death", () => {
    const who = world.add();
    world.harm(who, 20);
    expect(conditionOf(world.character(who), 0).effect).toMatchObject({
      statuses: ["dying", "unconscious"],
      system: { every: 300 },
    });
    world.act(who, { kind: "ordeal", times: 2 }, 20, 1);
    expect(world.character(who).statuses).toEqual([]);
    world.act(who, { kind: "ordeal" }, 21);
    expect(world.character(who).statuses).toEqual(["dead"]);
  });
});

describe("a hazard", () => {
  it.each([
    [20, "basic", 2],
    [20, "good", 5],
    [20, "excellent", 10],
    [20, "feat", 18],
    [20, "fail", 0],
    [15, "good", 3],
    [5, "basic", 1],
    [1, "feat", 0],
  ])("of %i, on a %s, loses %i", (damage, degree, relief) => expect(hazardRelief(damage, degree)).toBe(relief));

  it("ignores armour, and on a Botch offers the GM half as much again", () => {
    const who = world.add();
    world.give(who, "armour", "heavy-kevlar-jacket");
    const outcome = world.act(who, { kind: "harm", harm: "hazard", formula: "9" }, 99);
    expect(world.value(who, "hp")).toBe(11);
    expect(partOf(outcome, "offer")).toMatchObject({ secret: true, choices: [{ action: { formula: "4" } }] });
  });
});

describe("an attack", () => {
  let attacker, target, attack;
  beforeEach(() => {
    attacker = world.add({ strength: 80, melee: 60, firearms: 60 });
    target = world.add({ agility: 70 });
    const ids = Object.fromEntries(
      ["sword", "assault-rifle"].map((slug) => [slug, world.give(attacker, "weapon", slug)._id]),
    );
    attack = (slug, ...dice) => world.act(attacker, { kind: "attack", weapon: ids[slug], target }, ...dice);
  });
  const ratingOf = (slug) => partOf(attack(slug, 90), "check").rating;

  it("adds Strength in melee and takes off the best armour worn, to no less than 0", () => {
    world.give(target, "armour", "leather-armour");
    const mail = world.give(target, "armour", "mail-shirt");
    expect(partOf(attack("sword", 50, 4), "sum").total).toBe(4 + 2 + 6 - 7);
    mail.system.worn = false;
    expect(partOf(attack("assault-rifle", 50, 1, 1, 1), "sum").total).toBe(3 + 3 - 3);
    world.give(target, "armour", "heavy-kevlar-jacket");
    expect(attack("sword", 50, 1)).toMatchObject({ changes: [] });
  });

  it("without a target offers its damage to whoever takes it", () => {
    target = "";
    expect(partOf(attack("sword", 60, 10), "offer").choices[0].action).toEqual({
      kind: "harm",
      harm: "attack",
      formula: "18",
    });
  });

  it("is fed by Aim, far movement and Active Defense", () => {
    world.turns.set(attacker, { degree: "feat", spent: ["aim", "move", "metre", "metre", "metre"] });
    expect([ratingOf("assault-rifle"), ratingOf("sword")]).toEqual([60 - 10 + 10 - 15, 60 - 10 - 15]);
    world.turns.set(target, { degree: "basic", spent: ["defend"] });
    expect(ratingOf("sword")).toBe(60 - 15 - 15);
  });

  it("meets no Agility bonus after a botched initiative, but still the penalty", () => {
    world.turns.set(target, { degree: "botch", spent: [] });
    expect(ratingOf("sword")).toBe(60);
    world.people.get(target).system.attributes.agility = 30;
    expect(ratingOf("sword")).toBe(70);
  });

  it("is refused after a Botch, or once forgone", () => {
    const tried = (turn) => world.turns.set(attacker, turn) && refusalOf(() => ratingOf("sword"));
    expect([tried({ degree: "botch", spent: [] }), tried({ degree: "good", spent: ["forgo"] })]).toEqual([
      "botchedRound",
      "forgone",
    ]);
  });

  it("spoils its target's aim for that round alone", () => {
    const aim = () =>
      refusalOf(() => checkManoeuvre(world.character(target), { degree: "good", spent: [] }, "aim", world));
    attack("sword", 90);
    expect(aim()).toBe("aimAttacked");
    world.now += 10;
    expect(aim()).toBe("not refused");
  });
});

it("allows miscellaneous actions by the degree of initiative, and two more for forgoing the attack", () => {
  expect(
    ["feat", "excellent", "good", "basic", "fail", "botch"].map((degree) => actionsLeft({ degree, spent: [] })),
  ).toEqual([3, 3, 2, 1, 0, 0]);
  expect(actionsLeft({ degree: "fail", spent: ["forgo", "move"] })).toBe(1);
  const tried = (degree, spent, name) =>
    refusalOf(() => checkManoeuvre(world.character(world.add()), { degree, spent }, name, world));
  expect([tried("basic", ["draw"], "move"), tried("feat", ["aim"], "aim"), tried("botch", [], "forgo")]).toEqual([
    "noActions",
    "onceARound",
    "botchedRound",
  ]);
});
