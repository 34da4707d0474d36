import { describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { dice, notesOf, World } from "../souls";

function scene() {
  const world = new World();
  const spook = world.add({ presence: 3, subterfuge: 3, expression: 1 });
  const target = world.add({ wits: 4, composure: 3 }, "living");
  const ally = world.add({ manipulation: 4, empathy: 4, athletics: 2 });
  const use = (step, vitality, choices = {}) => world.horror(spook, "bedlam", step, vitality, { target, ...choices });
  const offer = () =>
    world.act(spook, { kind: "benefit", item: world.held(spook, "horror", "bedlam")._id, target: ally });
  return { world, spook, target, ally, use, offer };
}

describe("Bedlam", () => {
  it.each([
    [0, 1],
    [1, 2],
    [2, 3],
    [3, 4],
    [4, 5],
    [5, 6],
  ])("at %i Vitality fools %i senses for a scene, with no roll", (vitality, senses) => {
    const { world, spook, target, use } = scene();
    const notes = notesOf(world.act(spook, use("illusion", vitality))).join();
    expect(notes).toMatch(new RegExp(`${senses} sense.*100 feet`));
    expect([notes.includes("bodily"), notes.includes("supernatural")]).toEqual([vitality >= 3, vitality === 5]);
    expect(world.value(spook, "vitality")).toBe(7 - vitality);
    world.advance(target, 600);
    expect(world.steps(target)).toHaveProperty("disbelieve");
    world.advance(target, 0, "scene");
    expect([world.steps(target), world.steps(spook)]).toEqual([{}, {}]);
  });

  describe.each(["public", "hasty-public"])("%s", (step) => {
    it.each([
      [2, 1],
      [3, 2],
      [4, 3],
      [5, 4],
    ])("at %i Vitality fools %i of everyone's senses", (vitality, senses) => {
      const { world, spook, use } = scene();
      expect(notesOf(world.act(spook, use(step, vitality))).join()).toMatch(
        new RegExp(`${senses} senses?, for everyone`),
      );
    });

    it("needs 2 Vitality", () => {
      const { world, spook, use } = scene();
      expect(refusalOf(() => world.act(spook, use(step, 1)))).toBe("level");
    });
  });

  describe.each(["hasty", "illusion"])("%s, unattended", (step) => {
    it.each([0, 1, 2, 3, 4, 5])("at %i Vitality lasts a turn more than was spent", (vitality) => {
      const { world, spook, target, use } = scene();
      world.act(spook, use(step, vitality));
      if (step === "illusion") world.act(spook, world.steps(spook).linger);
      world.advance(target, 3 * vitality + 2);
      expect(world.steps(target)).toHaveProperty("disbelieve");
      world.advance(target, 1);
      expect([world.steps(target), world.steps(spook)]).toEqual([{}, {}]);
    });
  });

  it("is disbelieved with Wits + Composure less the maker's Presence", () => {
    const { world, spook, target, use } = scene();
    world.act(spook, use("illusion", 1));
    world.act(target, world.steps(target).disbelieve, ...dice(4));
    world.act(target, world.steps(target).disbelieve, ...dice(4, 1));
    expect([world.steps(target), world.steps(spook)]).toEqual([{}, {}]);
  });

  it("keeps one illusion on a person, and can drop it", () => {
    const { world, spook, target, use } = scene();
    world.act(spook, use("illusion", 0));
    world.act(spook, use("illusion", 1));
    expect(world.character(target).effects).toHaveLength(1);
    world.act(spook, world.steps(spook).drop);
    expect(world.character(target).effects).toEqual([]);
  });

  it("loses a die for each running illusion to begin another, and impersonates with Wits + Expression", () => {
    const { world, spook, ally, use } = scene();
    world.act(spook, use("illusion", 0, { target: ally }));
    const { another, impersonate } = world.steps(spook);
    const [{ id }] = world.preview(spook, another).situations;
    expect([1, 2, 3].map((count) => world.preview(spook, { ...another, ticks: { [id]: count } }).size)).toEqual([
      4, 3, 2,
    ]);
    expect(world.preview(spook, impersonate).size).toBe(3);
  });

  it("as a Benefit takes 2 dice from the roll to resist", () => {
    const { world, spook, target, ally, offer } = scene();
    offer();
    world.act(ally, world.horror(ally, "bedlam", "illusion", 0, { target }));
    expect([world.preview(target, world.steps(target).disbelieve).size, world.value(spook, "vitality")]).toEqual([
      3, 6,
    ]);
  });
});
