import { describe, expect, it } from "vitest";
import { conditionOf } from "../../../../../src/games/incarnate/rules/ordeals";
import { refusalOf } from "../../../dice";
import { partOf } from "../people";
import { DAY, eitherWay, having, HOUR, MINUTE, offAndOn, Player } from "./mundane";

it.each([
  ["amputee", "agility", "Needs the missing part", 30],
  ["amputee", "carpentry", "Needs the missing part", 30],
  ["contortionist", "agility", "Being supple helps", 60],
  ["contortionist", "spelunking", "Being supple helps", 60],
  ["crippled", "agility", "Involves movement", 30],
  ["crippled", "climbing", "Involves movement", 30],
  ["crippled", "dancing", "Involves movement", 30],
  ["disease-resistance", "endurance", "Against disease", 70],
  ["grotesque", "charisma", "They do not know you well", 30],
  ["one-eye", "perception", "Needs depth or side vision", 30],
  ["one-eye", "archery", "Needs depth or side vision", 30],
  ["speech-impediment", "instruction", "Needs clear speech", 40],
  ["speech-impediment", "debate", "Needs clear speech", 40],
  ["toxin-resistance", "endurance", "Against poison, drink or drugs", 70],
])("%s changes %s only when told: %s", (feature, slug, label, rating) => {
  const player = having(feature, { [slug]: 50 });
  expect(offAndOn(player, slug, label)).toEqual([50, rating]);
  expect(player.situations("will")).toEqual([]);
});

it.each([
  ["child", "short"],
  ["disease-resistance", "diseased"],
  ["thick-skinned", "thin-skinned"],
  ["inconspicuous", "behemoth"],
  ["inconspicuous", "easily-recognizable"],
  ["inconspicuous", "grotesque"],
  ["inconspicuous", "obese"],
  ["inconspicuous", "short"],
  ["inconspicuous", "tall"],
])("%s cannot go with %s", (one, other) => {
  expect(having(one).problems()).not.toContain("excludes");
  expect(
    having(one)
      .take(other)
      .problems()
      .filter((kind) => kind === "excludes"),
  ).toHaveLength(1);
});

it.each([
  ["child", false],
  ["easily-recognizable", false],
  ["grotesque", false],
  ["lookalike", false],
  ["short", false],
  ["tall", false],
  ["crippled", true],
])("a Channel carries %s: %s", (slug, carried) => expect(new Player().isYokedBy(slug)).toBe(carried));

describe("Age", () => {
  it.each([
    [1, 45, 19],
    [2, 40, 18],
    [3, 35, 17],
    [4, 30, 16],
    [5, 25, 15],
  ])("at level %i leaves the body at %i, with %i hit points", (level, rating, hp) => {
    const values = having("age", {}, { level }).values("strength", "agility", "endurance", "will", "max-hp");
    expect(values).toEqual([rating, rating, rating, 50, hp]);
  });

  it.each([
    [41, 1],
    [56, 2],
    [71, 3],
    [81, 4],
    [91, 5],
  ])("from %i must be taken at level %i", (years, level) => {
    const problemsAt = (age, taken) => {
      const player = taken ? having("age", {}, { level: taken }) : new Player();
      player.character.system.age = age;
      return player.problems();
    };
    expect([problemsAt(years - 1, level - 1), problemsAt(years, level - 1), problemsAt(years, level)]).toEqual([
      [],
      ["age"],
      [],
    ]);
  });

  it("lowers the limit on Skills", () => {
    expect([40, 45].map((stealth) => having("age", { stealth }, { level: 2 }).problems())).toEqual([[], ["limit"]]);
  });

  it("must leave at least 5", () => {
    expect([30, 25].map((strength) => having("age", { strength }, { level: 5 }).problems())).toEqual([[], ["frail"]]);
  });
});

it("Alluring adds 5 to 20 to Charisma and its Skills", () => {
  const player = having("alluring", { bargain: 50 });
  for (const slug of ["charisma", "bargain"]) {
    const ratings = [0, 1, 4, 9].map(
      (times) => player.ticked(slug, "Attracted to you and not hostile", { times }).rating,
    );
    expect(ratings).toEqual([50, 55, 70, 70]);
  }
});

it("Ambidextrous needs Agility 50, and cancels a penalty for the off hand", () => {
  expect([50, 45].map((agility) => having("ambidextrous", { agility }).problems())).toEqual([[], ["requires"]]);
  const player = having("ambidextrous", { melee: 50, carpentry: 50 });
  for (const slug of ["melee", "carpentry"]) {
    expect(player.check(slug, { modifier: -20 }).rating).toBe(30);
    expect(player.ticked(slug, "The penalty is for the off hand", { modifier: -20 }).rating).toBe(50);
  }
});

it("Behemoth adds 10 to Strength and Endurance, and may be Tall and Obese too", () => {
  const player = having("behemoth").take("tall").take("obese");
  expect([player.values("strength", "endurance"), player.problems()]).toEqual([[60, 60], []]);
});

describe("Child", () => {
  const child = (history) => having("child", { intelligence: 70, history });

  it("starts with no Skill above 50", () => {
    expect([child(50).problems(), child(55).problems()]).toEqual([[], ["startingCap"]]);
  });

  it.each(["aptitude", "virtuoso"])("may go higher with %s", (feature) => {
    expect(child(80).take(feature, { choice: "history" }).problems()).toEqual([]);
  });

  it("may go higher in play", () => {
    const player = child(50).startPlay();
    player.check("history");
    player.act({ kind: "buy", slug: "history", life: "" });
    expect([player.values("history"), player.problems()]).toEqual([[55], []]);
  });
});

it.each([
  ["hot", "Above 30 °C"],
  ["cold", "Below 5 °C"],
  ["both", "Below 5 °C or above 30 °C"],
])("Cold-Blooded (%s) takes 15 from any check: %s", (choice, label) => {
  const player = having("cold-blooded", { law: 50 }, { choice });
  expect(player.situations("will")).toEqual([label]);
  expect(["will", "law"].flatMap((slug) => offAndOn(player, slug, label))).toEqual([50, 35, 50, 35]);
});

it.each(["acrobatics", "escapology"])("Contortionist adds 10 to %s, once", (slug) => {
  expect(having("contortionist", { [slug]: 40 }).check(slug)).toMatchObject({ rating: 50, situations: [] });
});

it("Crippled makes a character easier to hit, and leaves their Agility", () => {
  const target = having("crippled", { agility: 70 });
  const attacker = new Player({ melee: 50 }, target.world);
  const weapon = target.world.give(attacker.uuid, "weapon", "sword")._id;
  expect(partOf(attacker.act({ kind: "attack", weapon, target: target.uuid }, 80), "check").rating).toBe(50);
  expect(target.values("agility", "defence")).toEqual([70, 50]);
});

it("Death's Door calls for no check for a day, then one a day, each 10 harder", () => {
  const player = having("deaths-door", { endurance: 90 });
  const { world, uuid } = player;
  world.harm(uuid, 28);
  world.apply({
    changes: [{ actor: uuid, changes: [{ kind: "effect", ...conditionOf(player.character, 0).effect }] }],
  });
  expect(player.character.statuses).toContain("unconscious");
  expect(player.wait(DAY - 1)).toBeUndefined();

  const endure = (seconds, die) =>
    partOf(player.act(partOf(player.wait(seconds), "offer").choices[0].action, die), "check").rating;
  expect([endure(1, 50), endure(DAY, 40)]).toEqual([90 - 30 - 10, 90 - 30 - 20]);
  expect(player.character.statuses).not.toContain("dead");
  expect(endure(DAY, 31)).toBe(90 - 30 - 30);
  expect(player.character.statuses).toContain("dead");
});

it("Deep Sleeper costs 5 for a day after a short night, and 15 for an hour after a rude awakening", () => {
  const player = having("deep-sleeper");
  player.press("Sleep less than 9 hours");
  player.press("Wake abruptly");
  const ratings = [HOUR - 1, 1, DAY - HOUR - 1, 1].flatMap((seconds) => {
    player.wait(seconds);
    return player.ratings("will");
  });
  expect(ratings).toEqual([30, 45, 45, 50]);
});

it("Grotesque adds 20 to Browbeat, once it is learned", () => {
  expect([{ browbeat: 40 }, {}].flatMap((skills) => having("grotesque", skills).ratings("browbeat"))).toEqual([60, 25]);
});

it.each(["perception", "tracking"])("Inconspicuous takes 20 from a searcher's %s", (slug) => {
  const quarry = having("inconspicuous");
  const searcher = new Player({ [slug]: 50 }, quarry.world);
  expect(searcher.ticked(slug, "Picking out or identifying them", { target: quarry.uuid }).rating).toBe(30);
  expect([searcher.situations(slug), quarry.situations(slug)]).toEqual([[], []]);
});

it("Lookalike can be taken only once", () => {
  expect(refusalOf(() => having("lookalike").take("lookalike"))).toBe("alreadyHas");
});

it("Obese takes 10 from checks of Endurance, Agility and its Skills, and nothing from defence", () => {
  const player = having("obese", { stealth: 50 });
  expect(player.ratings("endurance", "agility", "stealth", "strength")).toEqual([40, 40, 40, 50]);
  expect(player.values("defence")).toEqual([50]);
});

it("Slow Respiration gives three minutes without a check, and then one of Endurance", () => {
  const make = () => having("slow-respiration", { endurance: 65 });
  const player = make();
  expect(player.press("Hold your breath").ratings).toEqual([]);
  expect(player.wait(3 * MINUTE - 1)).toBeUndefined();
  expect(player.wait(1)).toBeDefined();
  expect(eitherWay(make, "Hold your breath for longer", 65)).toEqual([65, "You hold on.", "You have to breathe."]);
});

describe.each([
  ["thick-skinned", [0, 1, 1, 1, 5]],
  ["thin-skinned", [0, 3, 4, 5, 9]],
])("%s", (feature, losses) => {
  const lost = (player, harm, points, ...dice) => {
    player.act({ kind: "harm", harm, formula: `${points}` }, ...dice);
    return 20 - player.values("hp")[0];
  };

  it("changes an attack's damage by 2, if any gets through armour of 3", () => {
    const taken = [3, 4, 5, 6, 10].map((points) => {
      const player = having(feature);
      player.world.give(player.uuid, "armour", "leather-armour");
      return lost(player, "attack", points);
    });
    expect(taken).toEqual(losses);
  });

  it("makes no difference to a fall", () => expect(lost(having(feature), "hazard", 6, 80)).toBe(6));
});
