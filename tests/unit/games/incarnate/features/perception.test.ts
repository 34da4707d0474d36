import { expect, it } from "vitest";
import { having, offAndOn } from "./mundane";

it.each([
  ["blind", "Relies on sight"],
  ["deaf", "Relies on hearing"],
])("%s fails a Perception check whatever the die, when told: %s", (feature, label) => {
  const player = having(feature, { perception: 90 });
  expect([1, 50, 100].map((die) => player.ticked("perception", label, { die }).degree)).toEqual(Array(3).fill("fail"));
  expect(player.degrees("perception", 1)).toEqual(["feat"]);
});

it.each([
  ["blind", "agility", "Unfamiliar surroundings", 30],
  ["deaf", "charisma", "Spoken conversation", 40],
  ["deaf", "interrogation", "Spoken conversation", 40],
  ["light-sensitivity", "perception", "Bright light", 30],
])("%s changes %s only when told: %s", (feature, slug, label, rating) => {
  const player = having(feature, { [slug]: 50 });
  expect(offAndOn(player, slug, label)).toEqual([50, rating]);
  expect(player.situations("strength")).toEqual([]);
});

it.each(["sight", "hearing", "smell", "taste", "touch"])(
  "Keen and Dull Senses move %s by 20, and no other",
  (choice) => {
    const label = `Relies on ${choice}`;
    const players = ["keen-senses", "dull-senses"].map((feature) => having(feature, {}, { choice }));
    expect(players.map((player) => offAndOn(player, "perception", label))).toEqual([
      [50, 70],
      [50, 30],
    ]);
    expect(players.map((player) => player.situations("perception"))).toEqual([[label], [label]]);
  },
);

it("Keen Senses offers each sense that it was taken for", () => {
  const player = having("keen-senses", {}, { choice: "sight" }).take("keen-senses", { choice: "smell" });
  expect(player.situations("perception")).toEqual(["Relies on sight", "Relies on smell"]);
});

it("Night Vision cancels a penalty to Perception for dim light, and nothing else", () => {
  const player = having("night-vision");
  expect(player.check("perception", { modifier: -30 }).rating).toBe(20);
  expect(player.ticked("perception", "The penalty is for dim light", { modifier: -30 }).rating).toBe(50);
  expect([player.situations("perception", { modifier: 10 }), player.situations("agility", { modifier: -30 })]).toEqual([
    [],
    [],
  ]);
});

it("Night Vision and Mental Focus together cancel a penalty once", () => {
  const player = having("night-vision").take("mental-focus");
  const { situations } = player.check("perception", { modifier: -30 });
  const ticks = Object.fromEntries(situations.map(({ id }) => [id, 1]));
  expect(player.check("perception", { modifier: -30, ticks }).rating).toBe(50);
});
