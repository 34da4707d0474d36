import { describe, expect, it } from "vitest";
import { dice, notesOf, World } from "../souls";

function scene() {
  const world = new World();
  const [donor, target] = [world.add(), world.add({ manipulation: 4, empathy: 4 })];
  world.act(donor, { kind: "benefit", item: world.held(donor, "horror", "wail")._id, target });
  return { world, donor, target };
}

describe("Wail's Benefit", () => {
  it.each([
    ["wail", "attack", 2, 8, /24 yards/],
    ["wail", "shatter", 5, 8, /30 yards/],
    ["forebode", "glimpse", 5, 6, /Years.* 20\./],
    ["pandemonium", "bless", 0, 0, /20 yards/],
    ["witchs-nimbus", "kindle", 4, 0, /20 yards.* 10 feet/],
    ["witchs-nimbus", "kindle", 5, 0, /20 yards.* 20 feet/],
    ["broadband-ghost", "become", 1, 0, /20 feet/],
    ["broadband-ghost", "become", 5, 0, /20 yards/],
  ])("doubles the reach of %s (%s at %i Vitality), for 1 Vitality", (slug, step, vitality, size, reach) => {
    const { world, donor, target } = scene();
    expect(notesOf(world.act(target, world.horror(target, slug, step, vitality), ...dice(size))).join()).toMatch(reach);
    expect([world.value(donor, "vitality"), world.value(target, "vitality")]).toEqual([6, 7 - vitality]);
  });

  it("doubles the number of targets", () => {
    const { world, target } = scene();
    const targets = Array.from({ length: 5 }, () => world.add({ athletics: 3 }));
    world.act(target, world.horror(target, "wail", "calm", 1, { targets }), ...dice(6, 2));
    expect(targets.map((uuid) => world.pool(uuid, ["strength", "athletics"]))).toEqual([3, 3, 3, 3, 5]);
  });

  it("serves one Horror only", () => {
    const { world, target } = scene();
    const scream = () => notesOf(world.act(target, world.horror(target, "wail", "attack", 2), ...dice(8))).join();
    expect([scream(), scream()]).toEqual([expect.stringMatching(/24 yards/), expect.stringMatching(/12 yards/)]);
  });
});
