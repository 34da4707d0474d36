import { World } from "../souls";

/** A spook whose Stain is out for three turns, and a spook with Defense 2, armour 1 and 7 Vitality to use it on. */
export function stained(slug, ratings = {}, picks = {}) {
  const world = new World();
  const [spook, foe] = [world.add(ratings), world.add({ athletics: 3 })];
  world.make(foe, "armour", { rating: 1 });
  world.give(spook, "stain", slug, picks);
  world.surface(spook, slug, 3);
  const use = (step, ...faces) => world.act(spook, { ...world.steps(spook)[step], target: foe }, ...faces);
  return { world, spook, foe, use };
}
