import { beforeEach, describe, expect, it } from "vitest";
import {
  BASIC,
  draw,
  features,
  give,
  GOOD,
  HOUR,
  MINUTE,
  noteOf,
  press,
  smith,
  thief,
  value,
  who,
  world,
  startAfresh,
} from "./channeller";

beforeEach(startAfresh);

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
