import { beforeEach, describe, expect, it } from "vitest";
import { rulebook } from "../../../../src/games/incarnate/rules/rulebook";
import { refusalOf } from "../../dice";
import { partOf } from "./people";
import {
  BASIC,
  BOTCH,
  channel,
  DAY,
  draw,
  effects,
  FAIL,
  FEAT,
  features,
  give,
  GOOD,
  HOUR,
  isPossessed,
  itemAt,
  MINUTE,
  noteOf,
  press,
  smith,
  thief,
  value,
  WEEK,
  who,
  world,
  startAfresh,
} from "./channeller";

beforeEach(startAfresh);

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
    const mortal = world.add({}, "mortal");
    expect(refusalOf(() => world.act(mortal, { kind: "channel", life: thief, slug: "will" }, BASIC, FAIL))).toBe(
      "notIncarnate",
    );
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
