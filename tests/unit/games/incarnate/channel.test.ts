import { beforeEach, describe, expect, it } from "vitest";
import { profileOf } from "../../../../src/games/incarnate/rules/profile";
import { rulebook } from "../../../../src/games/incarnate/rules/rulebook";
import { ATTRIBUTES } from "../../../../src/games/incarnate/rules/types";
import { refusalOf } from "../../dice";
import { partOf, World } from "./people";

const [MINUTE, HOUR, DAY, WEEK] = [60, 3600, 86_400, 604_800];
const AVERAGE = Object.fromEntries(ATTRIBUTES.map((slug) => [slug, 50]));
// Dice against a rating of 50. Against her Thema of 30, all but BASIC are the same degree.
const [FEAT, EXCELLENT, GOOD, BASIC, FAIL, BOTCH] = [1, 8, 17, 40, 80, 100];

let world, who, thief, smith;
beforeEach(() => {
  world = new World();
  who = world.add({ ...AVERAGE, channel: 50, medicine: 50, stealth: 30 });
  thief = world.addLife(who, { ...AVERAGE, agility: 80, stealth: 70, medicine: 20 });
  smith = world.addLife(who, { ...AVERAGE, strength: 80, endurance: 90 });
});

const value = (slug) => world.value(who, slug);
const effects = () => world.character(who).effects;
const itemAt = (id) => world.character(who).items.find(({ _id }) => _id === id);
const give = (slug, picks) => world.give(who, "feature", slug, picks);
const features = () => profileOf(world.character(who)).features.map(({ system }) => system.slug);
const channel = (life, slug, dice, more = {}) => world.act(who, { kind: "channel", life, slug, ...more }, ...dice);
/** A Channel that succeeds, and whose life does not take over. */
const draw = (life, slug, die = BASIC, more = {}) => channel(life, slug, [die, FAIL], more);
const notes = ({ parts }) => parts.filter(({ kind }) => kind === "note");
const noteOf = (outcome, key) => notes(outcome).find(({ text }) => text.key === `INCARNATE.${key}`);
const lines = ({ parts }) => parts.filter(({ kind }) => kind === "line");
const press = (card, ...dice) => world.act(who, partOf(card, "offer").choices[0].action, ...dice);
const tallyOf = (outcome) => partOf(outcome, "offer")?.choices[0].action.tally ?? 0;
const isPossessed = () => !!profileOf(world.character(who)).possessor;

describe("the Channel check", () => {
  it.each([
    [15, 33],
    [25, 38],
    [45, 48],
    [50, 50],
    [55, 52],
    [85, 67],
    [100, 75],
  ])("is supported by a past life's Will of %i, to %i", (will, rating) => {
    itemAt(thief).system.attributes.will = will;
    expect(partOf(channel(thief, "stealth", [FAIL]), "check").rating).toBe(rating);
  });

  it("changes nothing when it fails", () => {
    channel(thief, "stealth", [51]);
    expect([value("stealth"), effects()]).toEqual([30, []]);
  });

  it.each([
    ["Basic", MINUTE, [50, FAIL]],
    ["Good", HOUR, [30, FAIL]],
    ["Excellent", DAY, [15, FAIL]],
    ["Feat", WEEK, [5, FAIL, FAIL]],
  ])("lasts, when %s, for %i seconds", (_, seconds, dice) => {
    channel(thief, "stealth", dice);
    world.advance(who, seconds - 1);
    expect(value("stealth")).toBe(70);
    world.advance(who, 1);
    expect(value("stealth")).toBe(30);
  });
});

describe("a channelled rating", () => {
  it("replaces her own, above its limiting Attribute", () => {
    draw(thief, "stealth");
    expect([world.check(who, "stealth").rating, value("agility")]).toEqual([70, 50]);
  });

  it("replaces a better one too", () => {
    draw(thief, "medicine");
    expect(value("medicine")).toBe(20);
  });

  it("gives her a Skill that she lacks", () => {
    world.give(who, "skill", "firearms", { level: 45, within: smith });
    draw(smith, "firearms");
    expect(world.check(who, "firearms").rating).toBe(45);
  });

  it("feeds damage, hit points and untrained checks", () => {
    draw(smith, "strength");
    draw(smith, "endurance");
    expect(["damage-modifier", "max-hp"].map(value)).toEqual([6, 28]);
    world.advance(who, MINUTE);
    draw(thief, "agility");
    expect(world.check(who, "sleight-of-hand").rating).toBe(55);
  });

  it("heals no wounds", () => {
    world.harm(who, 3);
    draw(smith, "endurance");
    expect(value("hp")).toBe(25);
    world.advance(who, MINUTE);
    expect(value("hp")).toBe(17);
  });

  it("costs no character points", () => {
    const before = value("cp-left");
    draw(smith, "strength");
    expect(value("cp-left")).toBe(before);
  });
});

describe("slots", () => {
  beforeEach(() => {
    draw(thief, "stealth");
    draw(smith, "strength");
  });
  const open = () => ["stealth", "strength", "agility"].map(value);

  function choices() {
    try {
      return draw(thief, "agility");
    } catch (error) {
      expect(error.reason.key).toBe("INCARNATE.refusal.slotsFull");
      return error.choices;
    }
  }

  it("are two, and a third Channel asks which to end", () => {
    expect(choices()).toHaveLength(2);
    expect(open()).toEqual([70, 80, 50]);
  });

  it.each([
    [0, [30, 80, 80]],
    [1, [70, 50, 80]],
  ])("end the one chosen (%i)", (index, ratings) => {
    world.act(who, choices()[index].action, BASIC, FAIL);
    expect(open()).toEqual(ratings);
  });

  it("lose the one given up, even if the new check fails", () => {
    world.act(who, choices()[0].action, FAIL);
    expect(open()).toEqual([30, 80, 50]);
  });

  it("let the same trait be drawn again in its own slot", () => {
    draw(thief, "stealth", GOOD);
    expect(effects()).toHaveLength(2);
    world.advance(who, MINUTE);
    expect(open()).toEqual([70, 50, 50]);
  });

  it("are freed without a roll, and with no offer to hold", () => {
    expect(partOf(world.act(who, { kind: "end", effect: effects()[0]._id }), "offer")).toBeUndefined();
    draw(thief, "agility");
    expect(open()).toEqual([30, 80, 80]);
  });

  it("can be waived by the GM", () => {
    draw(thief, "agility", BASIC, { waived: true });
    expect(open()).toEqual([70, 80, 80]);
  });
});

describe("holding a Channel that lapses", () => {
  let lapsed;
  beforeEach(() => {
    world.people.get(who).system.attributes.will = 65;
    draw(thief, "stealth", GOOD);
    lapsed = world.advance(who, HOUR);
  });

  it("takes her own Will, and lasts as long as before whatever its degree", () => {
    expect(partOf(press(lapsed, 65), "check")).toMatchObject({ rating: 65, degree: "basic" });
    world.advance(who, HOUR - 1);
    expect(value("stealth")).toBe(70);
    world.advance(who, 1);
    expect(value("stealth")).toBe(30);
  });

  it("can be done again and again, and a Feat brings no Epiphany", () => {
    press(lapsed, FEAT);
    press(world.advance(who, HOUR), BASIC);
    expect(value("stealth")).toBe(70);
  });

  it.each([FAIL, BOTCH])("only loses the trait on a die of %i", (die) => {
    expect(partOf(press(lapsed, die), "offer")).toBeUndefined();
    expect([value("stealth"), effects()]).toEqual([30, []]);
  });

  it("cannot be put off", () => {
    world.advance(who, DAY);
    expect(refusalOf(() => press(lapsed, BASIC))).toBe("tooLate");
  });

  it("needs a slot", () => {
    draw(smith, "strength");
    draw(smith, "endurance");
    expect(refusalOf(() => press(lapsed, BASIC))).toBe("slotsFull");
  });
});

describe("the Yoke", () => {
  it("brings a life's Disadvantages, but not social ones, those of appearance or its Advantages", () => {
    for (const slug of ["cowardice", "fugitive", "grotesque", "foreboding-shiver"]) give(slug, { within: thief });
    give("lazy", { within: smith });
    expect(noteOf(draw(thief, "stealth"), "yoke.carried").text.values.names).toEqual(["Cowardice"]);
    expect(features()).toEqual(["cowardice"]);
    world.advance(who, MINUTE);
    expect(features()).toEqual([]);
  });

  it("tells on her ratings once, however many traits she draws, until the last ends", () => {
    give("age", { level: 2, within: thief });
    draw(thief, "stealth");
    draw(thief, "medicine", GOOD);
    expect(value("strength")).toBe(40);
    world.advance(who, MINUTE);
    expect(value("strength")).toBe(40);
    world.advance(who, HOUR);
    expect(value("strength")).toBe(50);
  });

  it("does not count twice in the rating that was drawn", () => {
    give("age", { level: 2, within: smith });
    draw(smith, "strength");
    expect(value("strength")).toBe(70);
  });

  it("does not stack with the same Disadvantage of her own", () => {
    give("age", { level: 1 });
    give("age", { level: 2, within: thief });
    draw(thief, "stealth");
    expect(value("strength")).toBe(40);
  });

  it("follows the GM's word on a Disadvantage", () => {
    give("fugitive", { within: thief }).system.yoke = "always";
    give("cowardice", { within: thief }).system.yoke = "never";
    draw(thief, "stealth");
    expect(features()).toEqual(["fugitive"]);
  });

  it("comes back with a Channel that is held", () => {
    give("cowardice", { within: thief });
    draw(thief, "stealth");
    press(world.advance(who, MINUTE), BASIC);
    expect(features()).toEqual(["cowardice"]);
  });
});

describe("a channelled Advantage", () => {
  it("works for her while it lasts", () => {
    const { _id } = give("feat-enhancement", { choice: "medicine", within: thief });
    const degree = () => world.check(who, "medicine", {}, 10).degree;
    expect(degree()).toBe("excellent");
    draw(thief, _id);
    expect(degree()).toBe("feat");
    world.advance(who, MINUTE);
    expect(degree()).toBe("excellent");
  });

  it("can be named by its slug, and fills a slot", () => {
    give("foreboding-shiver", { within: thief });
    draw(thief, "foreboding-shiver");
    draw(thief, "stealth");
    expect(features()).toEqual(["foreboding-shiver"]);
    expect(refusalOf(() => draw(smith, "strength"))).toBe("slotsFull");
  });
});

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

describe.each(["blocked-incarnation", "false-incarnation"])("a concealed %s", (slug) => {
  beforeEach(() => void give(slug, { within: thief, concealed: true }));

  it("fails plainly on every die, with a die that matches", () => {
    for (let die = 1; die <= 100; die++) {
      const { parts } = channel(thief, "stealth", [die]);
      expect(parts).toMatchObject([{ kind: "check", rating: 50, degree: "fail" }]);
      expect(parts[0].die).toSatisfy((shown) => shown > 50 && shown < 96);
    }
    expect(effects()).toEqual([]);
  });

  it("makes the very card that an honest failure does", () => {
    const hidden = channel(thief, "stealth", [FAIL]);
    const person = world.people.get(who);
    person.items = person.items.filter(({ system }) => !system.concealed);
    expect(hidden).toEqual(channel(thief, "stealth", [FAIL]));
  });

  it("gives Inquire no answer, which only the GM sees", () => {
    const outcome = world.act(who, { kind: "inquire", life: thief }, GOOD);
    expect(noteOf(outcome, "inquire.answer.silent").secret).toBe(true);
  });

  it("leaves her other life alone", () => {
    draw(smith, "strength");
    expect(value("strength")).toBe(80);
  });
});

describe("open refusals", () => {
  it("a life that she knows to be Blocked", () => {
    give("blocked-incarnation", { within: thief });
    expect(refusalOf(() => draw(thief, "stealth"))).toBe("blocked");
    expect(refusalOf(() => world.act(who, { kind: "inquire", life: thief }, GOOD))).toBe("blocked");
  });

  it("a trait that the life lacks, or a Disadvantage", () => {
    give("cowardice", { within: smith });
    for (const slug of ["stealth", "channel", "cowardice"])
      expect(refusalOf(() => draw(smith, slug))).toBe("lifeLacks");
  });

  it("a life that is gone", () => expect(refusalOf(() => draw("nobody", "will"))).toBe("lifeGone"));

  it("a mortal", () => {
    who = world.add({}, "mortal");
    expect(refusalOf(() => draw(thief, "will"))).toBe("notIncarnate");
  });
});

describe("possession", () => {
  const endScene = () => world.advance(who, 0, "scene");

  it.each([
    [7, true],
    [8, false],
    [BOTCH, false],
  ])("is the life's Will of 80 resisted by her 70, where a die of %i gives %s", (die, possessed) => {
    itemAt(thief).system.attributes.will = 80;
    world.people.get(who).system.attributes.will = 70;
    expect(lines(channel(thief, "stealth", [BASIC, die]))).toMatchObject([{ rating: 70, secret: true }]);
    expect(isPossessed()).toBe(possessed);
  });

  it("is rolled after the Epiphany, and both can happen", () => {
    expect([tallyOf(channel(thief, "stealth", [FEAT, GOOD, FAIL, FEAT])), isPossessed()]).toEqual([1, true]);
  });

  describe("once it has happened", () => {
    beforeEach(() => {
      world.people.get(who).system.attributes.will = 60;
      give("lazy");
      give("fugitive", { within: thief });
      draw(smith, "strength", GOOD);
      channel(thief, "stealth", [GOOD, FEAT]);
    });

    it("makes her the past life, with nothing of her own or of her Channels", () => {
      expect(["agility", "medicine", "will", "strength"].map(value)).toEqual([80, 20, 50, 50]);
      expect(features()).toEqual(["fugitive"]);
    });

    it("allows no Channel", () => expect(refusalOf(() => draw(smith, "strength"))).toBe("possessed"));

    it("offers no check with the clock alone", () => {
      expect(world.advance(who, MINUTE)).toBeUndefined();
      world.advance(who, WEEK);
      expect(isPossessed()).toBe(true);
    });

    it("cannot be ended by choice", () => {
      expect(refusalOf(() => world.act(who, { kind: "end", effect: effects().at(-1)._id }))).toBe("endsByCheck");
    });

    it("ends on her own unresisted Will after a scene, and leaves her its wounds", () => {
      world.harm(who, 3);
      expect(partOf(press(endScene(), 60), "check").rating).toBe(60);
      expect([isPossessed(), value("hp"), value("medicine"), value("strength")]).toEqual([false, 17, 50, 80]);
    });

    it("goes on for another scene when she fails", () => {
      press(endScene(), 61);
      expect(effects().at(-1).system.state.possession.unaware).toBe(false);
      press(endScene(), GOOD);
      expect(isPossessed()).toBe(false);
    });

    it("leaves her unaware when she botches, until she regains control", () => {
      expect(noteOf(press(endScene(), 97), "possession.ending.lost")).toBeDefined();
      press(endScene(), FAIL);
      expect(effects().at(-1).system.state.possession.unaware).toBe(true);
      press(endScene(), GOOD);
      expect(isPossessed()).toBe(false);
    });
  });

  it("offers no check until the time that the GM set has passed", () => {
    world.act(who, { kind: "possess", life: smith, seconds: DAY });
    expect(world.advance(who, DAY - 1, "scene")).toBeUndefined();
    press(world.advance(who, 1, "scene"), GOOD);
    expect(isPossessed()).toBe(false);
  });

  it("has nothing to regain when she is herself", () => {
    expect(refusalOf(() => world.act(who, { kind: "regain" }, GOOD))).toBe("notPossessed");
  });
});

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

it("deleting a life takes its traits, Rapport, marks, Channels and possession, and nothing else", () => {
  give("cowardice", { within: thief });
  give("consonant-incarnation", { within: thief });
  give("consonant-incarnation", { within: smith });
  const honed = { kind: "upheaval", upheaval: "epiphany", tally: 1, entry: "honed-memory" };
  world.act(who, { ...honed, life: thief, slug: "stealth" });
  draw(smith, "strength");
  channel(thief, "stealth", [BASIC, FEAT]);

  const changes = [
    { kind: "remove", collection: "Item", id: thief },
    ...rulebook.dependents(world.character(who), thief),
  ];
  world.apply({ changes: [{ actor: who, changes }] });
  const left = world.character(who).items.map(({ name }) => name);
  expect(left).toEqual(["Medicine", "Stealth", itemAt(smith).name, "Consonant Incarnation"]);
  expect([effects().length, isPossessed(), value("stealth"), value("strength")]).toEqual([1, false, 30, 80]);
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
