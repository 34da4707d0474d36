import { rulebook } from "../../../../src/games/incarnate/rules/rulebook";
import { ATTRIBUTES } from "../../../../src/games/incarnate/rules/types";
import { fit } from "../../content";
import { entryOf, GameWorld, newId } from "../../world";

export { partOf } from "../../world";

export const entry = (kind, slug) => entryOf(`incarnate-${kind}`, slug);

export class World extends GameWorld {
  constructor() {
    super("incarnate", rulebook);
  }

  /** Gives the new character's UUID. Ratings are by slug. */
  add(ratings = {}, type = "incarnate") {
    const uuid = `Actor.${newId()}`;
    const { channel, balance, ...traits } = ratings;
    const attributes = Object.fromEntries(Object.entries(traits).filter(([slug]) => ATTRIBUTES.includes(slug)));
    const system = fit(
      type,
      { attributes, ...(channel && { channel }), ...(balance && { opening: { balance } }) },
      "Actor",
    );
    this.people.set(uuid, { uuid, name: uuid, img: "", type, system, items: [], effects: [] });
    for (const [slug, level] of Object.entries(traits)) {
      if (!(slug in attributes)) this.give(uuid, "skill", slug.split(":")[0], { level, choice: slug.split(":")[1] });
    }
    return uuid;
  }

  /** Gives the new past life's id. */
  addLife(uuid, ratings = {}, system = {}) {
    const attributes = Object.fromEntries(Object.entries(ratings).filter(([slug]) => ATTRIBUTES.includes(slug)));
    const within = newId();
    const person = this.people.get(uuid);
    person.items = [
      ...person.items,
      {
        _id: within,
        name: `Life ${within}`,
        img: "",
        type: "incarnate-life",
        system: fit("incarnate-life", { attributes, ...system }),
      },
    ];
    for (const [slug, level] of Object.entries(ratings)) {
      if (!(slug in attributes))
        this.give(uuid, "skill", slug.split(":")[0], { level, choice: slug.split(":")[1], within });
    }
    return within;
  }

  check = (uuid, slug, choices = {}, die = 50) =>
    this.act(uuid, { kind: "check", slug, ...choices }, die).parts.find(({ kind }) => kind === "check");
}
