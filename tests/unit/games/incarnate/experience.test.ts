import fc from "fast-check";
import { beforeEach, describe, expect, it } from "vitest";
import { AWARDS, closeSession, proposedAward } from "../../../../src/games/incarnate/rules/awards";
import { pointsOf } from "../../../../src/games/incarnate/rules/points";
import { problemsOf } from "../../../../src/games/incarnate/rules/problems";
import { rulebook } from "../../../../src/games/incarnate/rules/rulebook";
import { ATTRIBUTES } from "../../../../src/games/incarnate/rules/types";
import { rowsOf, statementOf } from "../../../../src/resolution/ledger";
import { refusalOf } from "../../dice";
import { entry, World } from "./people";

const AVERAGE = Object.fromEntries(ATTRIBUTES.map((slug) => [slug, 50]));
// Of 1000: six Attributes at 30, Intelligence 90 at 140, Channel 50 at 45 and Medicine 65 at 30.
const LEFT = 605;
// Of 800: seven Attributes at 30 and Stealth 40 at 8.
const LIFE_LEFT = 582;

let world, who, life;
function create() {
  world = new World();
  who = world.add({ ...AVERAGE, intelligence: 90, channel: 50, medicine: 65 });
  life = world.addLife(who, { ...AVERAGE, stealth: 40 });
}
beforeEach(create);

const left = (account = "") => pointsOf(world.character(who), account).left;
const value = (slug) => world.value(who, slug);
const award = (points) => world.act(who, { kind: "award", points, reason: "Play" });
const buy = (slug, more = {}) => world.act(who, { kind: "buy", slug, life: "", ...more });
const tryBuying = (slug, more) => refusalOf(() => buy(slug, more));
const transfer = (points, more = {}) => world.act(who, { kind: "transfer", life, points, ...more });
const refund = (row) => world.act(who, { kind: "refund", row });
const lastRow = (account = "") => rowsOf(world.stored(who, "ledger"), account).at(-1)[0];
const shift = (points) => world.act(who, { kind: "shift", points, reason: "" });
const proposed = () => proposedAward(world.character(who), world);
const limitOn = (taken, picks = {}) =>
  rulebook
    .acquire(world.character(who), { ...taken, _id: "new" }, picks, world)
    .limit?.reason.key.split(".")
    .at(-1);

function endSession(...values) {
  const terms = values.map((points) => ({ source: "Session", value: points }));
  world.apply({ changes: [{ actor: who, changes: closeSession(world.character(who), terms, world).changes }] });
}

describe("past lives", () => {
  it.each([
    [1, 0],
    [2, 50],
    [3, 100],
    [4, 150],
    [5, 200],
  ])("%i cost %i", (count, cost) => {
    for (let more = 1; more < count; more++) world.addLife(who);
    expect(left()).toBe(LEFT - cost);
  });

  it("have 800 points each, apart from hers", () => {
    world.give(who, "feature", "foreboding-shiver", { within: life });
    expect([left(), left(life)]).toEqual([LEFT, LIFE_LEFT - 30]);
  });

  it("cost nothing when False, which gives its own 50", () => {
    world.give(who, "feature", "false-incarnation", { within: world.addLife(who) });
    expect(left()).toBe(LEFT + 50);
  });

  it("number from one to five", () => {
    const problems = (uuid) => problemsOf(world.character(uuid)).map(({ text }) => text.key.split(".").at(-1));
    expect(problems(world.add())).toContain("noLives");
    for (let more = 0; more < 4; more++) world.addLife(who);
    expect(problems(who)).not.toContain("manyLives");
    world.addLife(who);
    expect(problems(who)).toContain("manyLives");
  });

  it("cannot have a Feature for Incarnates", () => {
    expect(refusalOf(() => world.give(who, "feature", "fortune", { within: life }))).toBe("notForLives");
  });

  it("cannot be bought once play has begun", () => {
    const another = world.character(who).items.find(({ _id }) => _id === life);
    expect(limitOn(another)).toBeUndefined();
    award(10);
    expect(limitOn(another)).toBe("noNewLives");
  });
});

describe("a session's awards", () => {
  const channel = (...dice) => world.act(who, { kind: "channel", life, slug: "stealth" }, ...dice);

  it("are 10, with 3 for a Channel and 5 for an achievement", () => {
    expect(proposed()).toEqual({ base: 10, frailty: 0, channelled: false });
    endSession(AWARDS.base, AWARDS.channel, AWARDS.achievement);
    expect(left()).toBe(LEFT + 18);
  });

  it.each([
    [[-4], 0],
    [[-5], 3],
    [[-14], 6],
    [[-7, -8], 9],
    [[-10, 30], 6],
    [[20], 0],
  ])("for the shifts %j include %i for Frailty", (shifts, points) => {
    for (const by of shifts) shift(by);
    expect(proposed().frailty).toBe(points);
  });

  it("give nothing for Balance lost by testing it", () => {
    shift(30);
    world.act(who, { kind: "check", slug: "will", testBalance: true }, 50, 50);
    expect([value("balance"), proposed().frailty]).toEqual([70, 0]);
  });

  it("give nothing for Frailty when there was no Balance left to lose", () => {
    world.act(who, { kind: "upheaval", upheaval: "epiphany", tally: 4, entry: "beyond-stigma", life, slug: "" });
    shift(-50);
    endSession(10);
    shift(-30);
    expect([value("balance"), proposed().frailty]).toEqual([0, 0]);
  });

  it("notice only a Channel that succeeded", () => {
    channel(80);
    expect(proposed().channelled).toBe(false);
    channel(40, 80);
    expect(proposed().channelled).toBe(true);
  });

  it("start afresh with the next session", () => {
    shift(-9);
    channel(40, 80);
    endSession(10);
    shift(-4);
    expect(proposed()).toEqual({ base: 10, frailty: 0, channelled: false });
  });
});

describe("raising a trait", () => {
  it.each([
    ["medicine", 70, 5],
    ["strength", 55, 10],
    ["intelligence", 95, 20],
    ["channel", 55, 15],
  ])("takes %s to %i for %i", (slug, to, price) => {
    world.check(who, slug);
    buy(slug);
    expect([value(slug), left()]).toEqual([to, LEFT - price]);
  });

  it("needs a check on it, even one that failed, but not for Channel", () => {
    expect(["medicine", "strength", "channel"].map((slug) => tryBuying(slug))).toEqual([
      "unpractised",
      "unpractised",
      "not refused",
    ]);
    world.check(who, "medicine", {}, 90);
    expect(["medicine", "intelligence"].map((slug) => tryBuying(slug))).toEqual(["not refused", "unpractised"]);
  });

  it("keeps a mark across sessions, though the chat log is cleared", () => {
    world.check(who, "strength");
    endSession(10);
    world.done = [];
    expect(tryBuying("strength")).toBe("not refused");
  });

  it("needs a new check after each rise", () => {
    world.check(who, "strength");
    buy("strength");
    endSession(10);
    expect(tryBuying("strength")).toBe("unpractised");
    world.check(who, "strength");
    expect(tryBuying("strength")).toBe("not refused");
  });

  it("does not count a check on a past life's rating as her own", () => {
    world.act(who, { kind: "channel", life, slug: "strength" }, 40, 80);
    world.check(who, "strength");
    expect(tryBuying("strength")).toBe("unpractised");
  });

  it.each([
    ["strength", 1, 55],
    ["channel", 1, 55],
    ["medicine", 2, 75],
  ])("allows %s %i steps in a session", (slug, steps, to) => {
    world.check(who, slug);
    for (let step = 0; step < steps; step++) buy(slug);
    world.check(who, slug);
    expect([tryBuying(slug), value(slug)]).toEqual(["capped", to]);
    endSession(10);
    expect(tryBuying(slug)).toBe("not refused");
  });

  it("stops a Skill at its limiting Attribute", () => {
    world.give(who, "skill", "stealth", { level: 50 });
    world.check(who, "stealth");
    expect(tryBuying("stealth")).toBe("aboveLimit");
  });

  it("lets the GM waive marks and caps, but never go past 95", () => {
    buy("strength", { waived: true });
    buy("strength", { waived: true });
    buy("intelligence", { waived: true });
    expect([value("strength"), tryBuying("intelligence", { waived: true })]).toEqual([60, "atHighest"]);
  });
});

describe("buying something new", () => {
  beforeEach(() => void award(10));

  it("starts a Skill at 25 or less", () => {
    expect([25, 30].map((level) => limitOn(entry("skill", "stealth"), { level }))).toEqual([undefined, "newSkill"]);
    world.give(who, "skill", "stealth");
    expect([value("stealth"), left()]).toEqual([25, LEFT + 5]);
  });

  it("prices a Feature as at creation", () => {
    world.give(who, "feature", "extended-channelling");
    expect(left()).toBe(LEFT + 10 - 35);
  });

  it("does not refund earlier purchases when a discount arrives", () => {
    world.give(who, "feature", "mentor", { level: 4 });
    expect(left()).toBe(LEFT + 10 - 60);
    buy("channel");
    // 15, less 20%.
    expect(left()).toBe(LEFT + 10 - 60 - 12);
  });
});

describe("overspending", () => {
  beforeEach(() => void award(14 - LEFT));

  it("is refused by one point, and spending the last point is not", () => {
    expect([tryBuying("channel"), refusalOf(() => transfer(15))]).toEqual(["overspending", "overspending"]);
    expect(limitOn(entry("feature", "sunder-current"))).toBe("overspending");
    award(1);
    buy("channel");
    expect(left()).toBe(0);
  });

  it("can be waived, and then shows as a problem", () => {
    buy("channel", { waived: true });
    expect(problemsOf(world.character(who))).toMatchObject([
      { text: { key: "INCARNATE.problem.overspent", values: { points: 1 } } },
    ]);
  });
});

describe("points for a past life", () => {
  it("are doubled exactly", () => {
    transfer(7);
    expect([left(), left(life)]).toEqual([LEFT - 7, LIFE_LEFT + 14]);
  });

  it("pay for its traits, and hers do not", () => {
    world.character(who).items.find(({ _id }) => _id === life).system.points = 800 - LIFE_LEFT;
    expect(tryBuying("stealth", { life })).toBe("overspending");
    transfer(6);
    buy("stealth", { life });
    buy("strength", { life });
    expect([left(), left(life)]).toEqual([LEFT - 6, 0]);
    world.act(who, { kind: "channel", life, slug: "strength" }, 40, 80);
    expect(value("strength")).toBe(55);
  });

  it("do not come back to her when the life is deleted", () => {
    transfer(7);
    const changes = [
      { kind: "remove", collection: "Item", id: life },
      ...rulebook.dependents(world.character(who), life),
    ];
    world.apply({ changes: [{ actor: who, changes }] });
    expect(left()).toBe(LEFT - 7);
  });
});

describe("a refund", () => {
  it("gives back the points, the mark and the session's allowance, once", () => {
    world.check(who, "strength");
    buy("strength");
    const row = lastRow();
    refund(row);
    expect([value("strength"), left()]).toEqual([50, LEFT]);
    buy("strength");
    expect(refusalOf(() => refund(row))).toBe("noRefund");
  });

  it("undoes the later of two rises first", () => {
    const [first, second] = [1, 2].map(() => (buy("medicine", { waived: true }), lastRow()));
    expect(refusalOf(() => refund(first))).toBe("noRefund");
    refund(second);
    refund(first);
    expect([value("medicine"), left()]).toEqual([65, LEFT]);
  });

  it("takes away a Feature, or only the level that was bought", () => {
    award(10);
    const [first, second] = [1, 2].map(() => (world.give(who, "feature", "augmented-nexus"), lastRow()));
    refund(second);
    expect([value("channel-slots"), left()]).toEqual([3, LEFT - 10]);
    refund(first);
    expect([value("channel-slots"), left()]).toEqual([2, LEFT + 10]);
  });

  it("returns what was paid, though the price has changed since", () => {
    buy("channel");
    const row = lastRow();
    world.give(who, "feature", "mentor", { level: 4 });
    refund(row);
    expect(left()).toBe(LEFT - 60);
  });

  it("goes to the past life that paid", () => {
    buy("strength", { life });
    refund(lastRow(life));
    expect([left(), left(life)]).toEqual([LEFT, LIFE_LEFT]);
  });

  it("is not for awards, transfers, refunds or rows that do not exist", () => {
    buy("channel");
    const rows = [() => refund(lastRow()), () => award(10), () => transfer(5)].map((act) => (act(), lastRow()));
    for (const row of [...rows, "missing"]) expect(refusalOf(() => refund(row))).toBe("noRefund");
  });
});

it("keeps the ledger, the sheet and the cost tables in step through any awards, purchases and refunds", () => {
  // From 40 to 95, in fives.
  const attribute = [15, 20, 30, 40, 50, 60, 70, 80, 100, 120, 140, 160];
  const skill = [8, 10, 15, 20, 25, 30, 35, 40, 50, 60, 70, 80];
  const channel = [25, 30, 45, 60, 75, 90, 105, 120, 150, 180, 210, 240];
  const traits = [
    { slug: "strength", start: 50, costs: attribute },
    { slug: "intelligence", start: 90, costs: attribute },
    { slug: "medicine", start: 65, costs: skill },
    { slug: "channel", start: 50, costs: channel },
    { slug: "will", start: 50, costs: attribute, past: true },
    { slug: "stealth", start: 40, costs: skill, past: true },
  ];
  const steps = fc.array(
    fc.record({
      kind: fc.constantFrom("buy", "buy", "buy", "refund", "refund", "award", "session", "transfer"),
      trait: fc.constantFrom(...traits),
      points: fc.integer({ min: 1, max: 40 }),
    }),
    { maxLength: 40, size: "max" },
  );

  function play(sequence) {
    create();
    const opening = { "": LEFT, [life]: LIFE_LEFT };
    const totals = { ...opening };
    const bought = new Map(traits.map((trait) => [trait, []]));
    for (const { kind, trait, points } of sequence) {
      const account = trait.past ? life : "";
      const rises = bought.get(trait);
      const step = (trait.start - 40) / 5 + rises.length;
      if (kind === "buy" && step < 11) {
        buy(trait.slug, { life: account, waived: true });
        rises.push({ row: lastRow(account), price: trait.costs[step + 1] - trait.costs[step] });
        totals[account] -= rises.at(-1).price;
      } else if (kind === "refund" && rises.length) {
        const { row, price } = rises.pop();
        refund(row);
        totals[account] += price;
      } else if (kind === "transfer") {
        transfer(points, { waived: true });
        totals[""] -= points;
        totals[life] += 2 * points;
      } else {
        (kind === "session" ? endSession : award)(points);
        totals[""] += points;
      }
    }
    for (const [account, total] of Object.entries(totals)) {
      const statement = statementOf(world.stored(who, "ledger"), account, left(account));
      expect(left(account)).toBe(total);
      expect(statement.lines.at(-1)?.balance ?? statement.opening).toBe(total);
      // Anything that the rows failed to explain would show up here.
      expect(statement.opening).toBe(opening[account]);
    }
    for (const [{ slug, start, past }, rises] of bought) if (!past) expect(value(slug)).toBe(start + 5 * rises.length);
  }
  fc.assert(fc.property(steps, play), { seed: 2027, numRuns: 150 });
}, 30_000);
