import { beforeEach, describe, expect, it } from "vitest";
import { rulebook } from "../../../../src/games/incarnate/rules/rulebook";
import { partOf } from "./people";
import {
  BOTCH,
  channel,
  effects,
  EXCELLENT,
  FAIL,
  FEAT,
  give,
  GOOD,
  lines,
  noteOf,
  press,
  tallyOf,
  thief,
  value,
  WEEK,
  who,
  world,
  startAfresh,
} from "./channeller";

beforeEach(startAfresh);

describe("tallies, at a Thema of 30", () => {
  it.each([
    [[31], 0],
    [[BOTCH], 0],
    [[30, 31], 1],
    [[GOOD, BOTCH], 1],
    [[3, FAIL], 2],
    [[EXCELLENT, 4, FAIL], 2],
    [[FEAT, GOOD, FAIL], 3],
    [[FEAT, FEAT, FAIL], 4],
    [[GOOD, GOOD, GOOD, GOOD, GOOD], 5],
    [[FEAT, FEAT, FEAT], 5],
  ])("a Feat and then %j is an Epiphany of %i", (dice, tally) => {
    expect(tallyOf(channel(thief, "stealth", [FEAT, ...dice, FAIL]))).toBe(tally);
    expect(value("stealth")).toBe(70);
  });

  it.each([
    [[30], 0],
    [[FEAT], 0],
    [[31, 30], 1],
    [[93, FEAT], 1],
    [[94, GOOD], 2],
    [[FAIL, BOTCH, GOOD], 3],
    [[BOTCH, BOTCH, GOOD], 4],
    [[FAIL, FAIL, FAIL, FAIL, FAIL], 5],
    [[BOTCH, BOTCH, BOTCH], 5],
  ])("a Botch and then %j is a Surge of %i", (dice, tally) => {
    expect(tallyOf(channel(thief, "stealth", [96, ...dice]))).toBe(tally);
    expect(effects()).toEqual([]);
  });

  it("give the GM alone the pick of that tally's results, for the life and trait concerned", () => {
    const { secret, choices } = partOf(channel(thief, "stealth", [FEAT, FEAT, FAIL, FAIL]), "offer");
    // Eight results, and a roll among them.
    expect([secret, choices.length]).toEqual([true, 9]);
    world.act(who, choices.find(({ label }) => label === "Borrowed for Good").action);
    world.advance(who, WEEK);
    expect(value("stealth")).toBe(70);
  });

  it("are beyond the reach of modifiers, wounds and Balance", () => {
    world.act(who, { kind: "upheaval", upheaval: "surge", tally: 1, entry: "blighted-month", life: "", slug: "" });
    world.harm(who, 12);
    const outcome = channel(thief, "stealth", [70, BOTCH, 30], { modifier: -10, testBalance: true });
    expect(lines(outcome)).toMatchObject([{ rating: 30, secret: true }]);
  });

  it("wait while Fortune could reroll the Botch", () => {
    give("fortune");
    const botched = channel(thief, "stealth", [BOTCH]);
    expect(lines(botched)).toEqual([]);
    expect(tallyOf(press(botched, FAIL, GOOD))).toBe(1);
  });
});

it("brings Epiphanies, Surges and possession at the rates that the chart implies", () => {
  const seer = world.add({ will: 30, channel: 60 });
  const [life] = [1, 2, 3].map(() => world.addLife(seer, { will: 80 }));
  const person = world.character(seer);
  // Channel 60, with +15 from Will 80, is 75: 75% succeed, 7% are Feats and 3% (98 to 00) are Botches.
  // Three lives make Thema 40: 4% Feats, 36% other successes, 54% Fails and 6% (95 to 00) Botches.
  // The life's Will of 80, with +10 against Will 30, is 90: 9% Feats.
  const rates = {
    epiphany: 0.07 * 0.4,
    epiphany1: 0.07 * 0.36 * 0.6,
    epiphany2: 0.07 * (0.04 + 0.36 ** 2) * 0.6,
    surge: 0.03 * 0.6,
    surge1: 0.03 * 0.54 * 0.4,
    surge2: 0.03 * (0.06 + 0.54 ** 2) * 0.4,
    possession: 0.75 * 0.09,
  };

  let seed = 2027;
  const die = () => Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * 100) + 1;
  const trials = 20_000;
  const seen = [];
  for (let trial = 0; trial < trials; trial++) {
    const rolling = rulebook.act(person, { kind: "channel", life, slug: "will" }, world);
    let step = rolling.next();
    while (!step.done) step = rolling.next([die()]);
    const { upheaval, tally } = partOf(step.value, "offer")?.choices[0].action ?? {};
    if (upheaval) seen.push(upheaval, `${upheaval}${tally}`);
    if (noteOf(step.value, "possession.taken")) seen.push("possession");
  }
  for (const [name, rate] of Object.entries(rates)) {
    const deviation = Math.sqrt(trials * rate * (1 - rate));
    expect(Math.abs(seen.filter((each) => each === name).length - trials * rate), name).toBeLessThan(3 * deviation);
  }
}, 30_000);
