import { beforeEach, describe, expect, it } from "vitest";
import { gainMark } from "../../../../src/games/incarnate/rules/balance";
import { rulebook } from "../../../../src/games/incarnate/rules/rulebook";
import { themaParts, themaStrength } from "../../../../src/games/incarnate/rules/thema";
import { oddsOf } from "../../../../src/resolution/check";
import { firstCheck } from "../../../../src/resolution/dice";
import { chanceOf } from "../../../../src/resolution/percentile";
import { refusalOf, scripted } from "../../dice";
import { partOf, World } from "./people";

let world;
beforeEach(() => void (world = new World()));

function incarnate(ratings = {}, lives = 2) {
  const who = world.add({ will: 50, charisma: 50, ...ratings });
  for (let count = 0; count < lives; count++) world.addLife(who);
  return who;
}

const testing = (slug) => ({ kind: "check", slug, testBalance: true });
const test = (who, slug, ...dice) => partOf(world.act(who, testing(slug), ...dice), "check");
const shift = (who, points, ...dice) => world.act(who, { kind: "shift", points, reason: "A deed" }, ...dice);
const balance = (who) => world.value(who, "balance");
const thema = (who) => world.value(who, "thema");
const marks = (who) => world.character(who).items.flatMap(({ system }) => system.kind ?? []);

describe("the worked example", () => {
  it.each([
    [31, 106],
    [92, 45],
  ])("Dennis, at Balance 77 and Computer 60, rolls %i and checks at %i", (die, rating) => {
    const dennis = incarnate({ balance: 77, computer: 60 });
    expect(test(dennis, "computer", die, 50).rating).toBe(rating);
    expect(balance(dennis)).toBe(67);
  });

  it("still fails on 00", () => {
    expect(test(incarnate({ balance: 77, computer: 60 }), "computer", 31, 100).degree).toBe("fail");
  });
});

describe("testing Balance", () => {
  it.each([
    [99, 89],
    [60, 50],
    [54, 50],
    [50, 50],
    [47, 50],
    [5, 15],
  ])("moves it from %i to %i, whatever is rolled", (from, to) => {
    for (const die of [1, 100]) {
      const who = incarnate({ balance: from });
      test(who, "will", die, die);
      expect([balance(who), marks(who)]).toEqual([to, []]);
    }
  });

  it("moves it towards her own Fulcrum, where it also starts", () => {
    const who = incarnate();
    world.give(who, "feature", "displaced-fulcrum", { level: 3 });
    expect(balance(who)).toBe(65);
    shift(who, -12);
    test(who, "will", 50, 50);
    expect(balance(who)).toBe(63);
    test(who, "will", 50, 50);
    expect(balance(who)).toBe(65);
  });

  it("bears on the one check only", () => {
    const who = incarnate({ balance: 90 });
    expect([test(who, "will", 10, 50).rating, world.check(who, "will").rating, balance(who)]).toEqual([130, 50, 80]);
  });

  it("is not for mortals", () => {
    expect(refusalOf(() => test(world.add({}, "mortal"), "will", 50, 50))).toBe("notIncarnate");
  });

  const odds = (ratings) =>
    oddsOf(firstCheck(rulebook.act(world.character(incarnate(ratings)), testing("will"), world)));

  it("has exact odds at the Fulcrum", () => {
    // Will 50 becomes each rating from 0 to 99 once. Successes: 1 + (1 + ... + 99) = 4951 in 10,000.
    // Feats: ten each of 0 to 9, which is 450. Botches: ten each of 10 down to 1, which is 550.
    const chances = odds({});
    expect(chanceOf(chances)).toBeCloseTo(49.51, 8);
    expect(chances).toMatchObject({ feat: 4.5, fail: 44.99, botch: 5.5 });
  });

  it("has exact odds when leaning to Destiny", () => {
    // Will 60 at Balance 77 becomes 37 to 136. Successes: (37 + ... + 99) + 37 × 99 = 4284 + 3663 = 7947.
    // Feats: 3 × 3 + 10 × (4 + ... + 12) + 7 × 13 = 820. Botches: 3 × 7 + 10 × (6 + ... + 1) = 231.
    const chances = odds({ will: 60, balance: 77 });
    expect(chanceOf(chances)).toBeCloseTo(79.47, 8);
    expect(chances).toMatchObject({ feat: 8.2, botch: 2.31 });
  });

  it("has exact odds when leaning to Frailty", () => {
    // Will 50 at Balance 20 becomes −30 to 69. Successes: 31 × 1 + (1 + ... + 69) = 2446.
    // Feats: 10 × (1 + ... + 6) = 210. Botches: 40 × 10 + 10 × (9 + ... + 4) = 790.
    const chances = odds({ balance: 20 });
    expect(chanceOf(chances)).toBeCloseTo(24.46, 8);
    expect(chances).toMatchObject({ feat: 2.1, botch: 7.9 });
  });
});

describe("acts of Destiny and Frailty", () => {
  it.each([
    [50, 20, 70, []],
    [50, -30, 20, []],
    [70, 29, 99, []],
    [30, -29, 1, []],
    [70, 30, 50, ["sigil"]],
    [95, 30, 50, ["sigil"]],
    [30, -30, 50, ["stigma"]],
    [5, -30, 50, ["stigma"]],
  ])("from %i, a shift of %i leaves Balance at %i and the marks %j", (from, points, to, gained) => {
    const who = incarnate({ balance: from });
    shift(who, points);
    expect([balance(who), marks(who)]).toEqual([to, gained]);
  });

  it.each([100, -100])("reset to her own Fulcrum after a shift of %i", (points) => {
    const who = incarnate();
    world.give(who, "feature", "displaced-fulcrum", { level: -2 });
    shift(who, points);
    expect(balance(who)).toBe(40);
  });

  it.each([
    ["glorious-destiny", 57],
    ["lackluster-destiny", 52],
  ])("with %s, 5 for Destiny rounds down to make %i, and Frailty is unchanged", (slug, to) => {
    const who = incarnate();
    world.give(who, "feature", slug);
    shift(who, 5);
    expect(balance(who)).toBe(to);
    shift(who, -5);
    expect(balance(who)).toBe(to - 5);
  });

  it("are not for mortals", () => expect(refusalOf(() => shift(world.add({}, "mortal"), 5))).toBe("notIncarnate"));
});

describe("Sigils and Stigmata", () => {
  it("each move Thema by 10, never cancel, and cost nothing", () => {
    const who = incarnate();
    const points = world.value(who, "cp-left");
    const themas = [50, 50, -50].map((by) => (shift(who, by), thema(who)));
    expect(themas).toEqual([40, 50, 40]);
    expect([marks(who), world.value(who, "cp-left")]).toEqual([["sigil", "sigil", "stigma"], points]);
  });

  // Will 50 is 20 for a Reprieve and 30 against a Fermata. A mark turned into its opposite is not rolled for again.
  it.each([
    [-50, 2, ["sigil"]],
    [-50, 20, []],
    [-50, 21, ["stigma"]],
    [50, 30, ["sigil"]],
    [50, 31, []],
    [50, 94, ["stigma"]],
  ])("with both Reprieve and Fermata, a shift of %i and a die of %i leave %j", (points, die, gained) => {
    const who = incarnate();
    world.give(who, "feature", "discordant-reprieve");
    world.give(who, "feature", "frequent-fermata");
    shift(who, points, die);
    expect([marks(who), balance(who)]).toEqual([gained, 50]);
  });

  it("given for a deed, meet a Fermata but no Reprieve, and leave Balance alone", () => {
    const who = incarnate({ balance: 70 });
    world.give(who, "feature", "discordant-reprieve");
    world.give(who, "feature", "frequent-fermata");
    for (const [kind, ...dice] of [["stigma"], ["sigil", 31]]) {
      const { changes } = scripted(gainMark(world.character(who), kind, "A deed", world), ...dice);
      world.apply({ changes: [{ actor: who, changes }] });
    }
    expect([marks(who), balance(who)]).toEqual([["stigma"], 70]);
  });
});

describe("Thema", () => {
  it.each([
    [1, 20],
    [2, 30],
    [3, 40],
    [4, 50],
    [5, 60],
    [6, 70],
  ])("with %i past lives is %i", (lives, rating) => expect(thema(incarnate({}, lives))).toBe(rating));

  it("lists each of its parts", () => {
    const who = incarnate({}, 3);
    world.give(who, "feature", "fortune", { level: 3 });
    world.give(who, "feature", "retrovisions");
    shift(who, -50);
    shift(who, 50);
    expect(themaParts(world.character(who)).map(({ value }) => value)).toEqual([30, 10, 10, -10, 15, 2]);
    expect(thema(who)).toBe(57);
  });

  it("has no floor, and owes nothing to Channel", () => {
    const who = incarnate({ channel: 95 }, 1);
    world.give(who, "feature", "eunuch");
    expect(thema(who)).toBe(-30);
  });

  it.each([
    ["blocked-incarnation", 40],
    ["false-incarnation", 30],
  ])("with %s on the third life is %i", (slug, rating) => {
    const who = incarnate();
    world.give(who, "feature", slug, { within: world.addLife(who) });
    expect(thema(who)).toBe(rating);
  });

  it("stays hers while she is possessed, as does her Balance", () => {
    const who = incarnate({ balance: 70 });
    world.give(who, "feature", "eternal-love");
    world.act(who, { kind: "possess", life: world.addLife(who), seconds: 0 });
    expect([thema(who), balance(who)]).toEqual([50, 70]);
  });

  it.each([
    [-30, "imperceptible"],
    [19, "imperceptible"],
    [39, "faint"],
    [40, "weak"],
    [59, "average"],
    [60, "above"],
    [70, "high"],
    [99, "superb"],
    [149, "blinding"],
    [150, "legendary"],
  ])("of %i is %s", (rating, word) => expect(themaStrength(rating)).toBe(word));

  it.each([
    [65, 0],
    [70, 5],
    [75, 5],
    [80, 10],
    [90, 15],
    [100, 20],
    [130, 20],
  ])("of %i adds %i to Charisma with those who know of it", (rating, bonus) => {
    const who = incarnate({}, 5);
    if (rating % 10) world.give(who, "feature", "chromatic-intensity", { level: 1 });
    for (let sigils = 0; sigils < Math.floor(rating / 10) - 6; sigils++) shift(who, 50);
    const known = { ticks: { thema: 1 } };
    expect(thema(who)).toBe(rating);
    expect(world.check(who, "charisma", known).rating).toBe(50 + bonus);
    expect([world.check(who, "charisma").rating, world.check(who, "will", known).rating]).toEqual([50, 50]);
  });
});
