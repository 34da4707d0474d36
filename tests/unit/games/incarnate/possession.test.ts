import { beforeEach, describe, expect, it } from "vitest";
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
  isPossessed,
  itemAt,
  lines,
  MINUTE,
  noteOf,
  press,
  smith,
  tallyOf,
  thief,
  value,
  WEEK,
  who,
  world,
  startAfresh,
} from "./channeller";

beforeEach(startAfresh);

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
