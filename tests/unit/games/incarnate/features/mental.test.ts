import { describe, expect, it } from "vitest";
import { refusalOf } from "../../../dice";
import { DAY, eitherWay, having, MINUTE, offAndOn, Player, WEEK } from "./mundane";

it.each([
  ["absent-minded", "Remember a detail", 70, /comes back/, /slipped/],
  ["compulsion", "Resist the urge", 70, /hold off/, /have to/],
  ["compulsive-honesty", "Tell a lie", 40, /words out/, /truth/],
  ["cowardice", "Face danger", 70, /holds/, /bolt or freeze/],
  ["curiosity", "Leave a mystery alone", 70, /let it be/, /at once/],
  ["easily-distracted", "Stay on task", 70, /10 minutes/, /drifts/],
  ["fanatic", "Bear a challenge or insult", 70, /keep control/, /go for them/],
  ["hot-tempered", "Keep your temper", 70, /swallow/, /turn on/],
  ["intolerance", "Put up with it", 60, /bear it/, /stay away/],
  ["lazy", "Make an effort", 70, /harder/, /easiest/],
  ["loyal", "Break your word", 50, /guilt/, /keep faith/],
  ["oblivious", "Pay attention", 70, /alert/, /elsewhere/],
  ["pacifist", "Bring yourself to attack", 70, /may attack/, /cannot/],
  ["pathological-liar", "Stay honest for a scene", 50, /truth/, /lies/],
  ["phobia", "Face your fear", 60, /stand/, /get away/],
  ["photographic-memory", "Recall an event", 65, /Good or better/, /will not come/],
  ["subordination", "Refuse a demand", 40, /say no/, /as you are asked/],
  ["vengeance", "Pass up revenge", 40, /bide/, /seize/],
  ["vulgar", "Mind your manners for a scene", 70, /behave/, /coarse/],
])("%s offers to %s at %i", (feature, label, rating, success, failure) => {
  const make = () => having(feature, { will: 70, intelligence: 65 });
  expect(eitherWay(make, label, rating)).toEqual([
    rating,
    expect.stringMatching(success),
    expect.stringMatching(failure),
  ]);
});

it.each([
  ["death-wish", "climbing", "Failure risks death or grave injury", 30],
  ["fanatic", "charisma", "Known opponent of your cause", 20],
  ["lifes-quest", "research", "Directly serves your goal", 65],
  ["lifes-quest", "will", "Directly serves your goal", 65],
  ["lightning-calculator", "intelligence", "Quick calculation", 80],
  ["lone-wolf", "masonry", "Part of a joint effort", 35],
  ["low-self-esteem", "strength", "You expect to fail", 40],
  ["overconfidence", "perception", "Noticing your own mistakes", 30],
  ["overconfidence", "writing", "Noticing your own mistakes", 30],
  ["twisted-worldview", "charisma", "They have heard your views", 40],
])("%s changes %s only when told: %s", (feature, slug, label, rating) => {
  expect(offAndOn(having(feature, { [slug]: 50 }), slug, label)).toEqual([50, rating]);
});

it.each([
  ["missionary", "Your preaching grates", [45, 40, 30]],
  ["talkative", "Your chatter wears thin", [45, 40, 30]],
  ["shy", "Ten people listening", [40, 35, 20]],
])("%s costs Charisma and its Skills 5 a step, up to its limit", (feature, label, ratings) => {
  const player = having(feature, { bargain: 50 });
  for (const slug of ["charisma", "bargain"])
    expect([1, 2, 9].map((times) => player.ticked(slug, label, { times }).rating)).toEqual(ratings);
  expect(player.situations("will")).toEqual([]);
});

it.each([
  [1, 60],
  [2, 50],
  [3, 40],
  [4, 30],
])("Phobia and Intolerance at level %i take 70 to %i", (level, rating) => {
  const player = having("phobia", { will: 70, charisma: 70 }, { level }).take("intolerance", { level });
  expect(["Face your fear", "Put up with it"].flatMap((label) => player.press(label, 50).ratings)).toEqual([
    rating,
    rating,
  ]);
  expect(offAndOn(player, "charisma", "Someone you loathe")).toEqual([70, rating]);
  expect(player.ratings("will")).toEqual([70]);
});

it.each([
  ["compulsive-honesty", 70],
  ["rotten-liar", 70],
  ["skilled-liar", 30],
])("%s takes a listener's Perception to %i, and leaves the speaker's own", (feature, rating) => {
  const speaker = having(feature);
  const listener = new Player({}, speaker.world);
  expect(listener.check("perception", { target: speaker.uuid }).rating).toBe(50);
  expect(listener.ticked("perception", "Detecting a lie", { target: speaker.uuid }).rating).toBe(rating);
  expect([listener.situations("perception"), speaker.situations("perception")]).toEqual([[], []]);
});

it.each(["rotten-liar", "skilled-liar"])("Compulsive Honesty cannot go with %s", (liar) => {
  expect(having("compulsive-honesty").take(liar).problems()).toEqual(["excludes"]);
});

it("Addiction takes 10 from every check, whatever it is worth, until the habit is fed", () => {
  const player = having("addiction", { law: 40 }, { level: 30, choice: "Cocaine" });
  expect(player.ratings("will", "law")).toEqual([50, 40]);
  player.press("Go without");
  player.wait(WEEK);
  expect(player.ratings("will", "law")).toEqual([40, 30]);
  player.act({ kind: "end", effect: player.character.effects[0]._id });
  expect(player.ratings("will", "law")).toEqual([50, 40]);
});

describe("Berserker", () => {
  function raging() {
    const player = having("berserker", { perception: 70 });
    player.press("Go berserk");
    return player;
  }

  it("does nothing until it is let loose", () => {
    const player = having("berserker");
    expect(player.ratings("strength", "perception")).toEqual([50, 50]);
    expect(player.buttons().map(({ situation }) => situation)).toEqual(["Go berserk"]);
  });

  it("raises three ratings by 30, and lowers two kinds of check", () => {
    const player = raging();
    expect(player.values("strength", "endurance", "will", "damage-modifier", "max-hp")).toEqual([80, 80, 80, 6, 26]);
    expect(player.ratings("intelligence", "perception", "agility")).toEqual([20, 40, 50]);
    expect(player.values("intelligence", "perception")).toEqual([50, 70]);
  });

  it("ends only on Perception and then Will", () => {
    const player = raging();
    expect(refusalOf(() => player.act({ kind: "end", effect: player.character.effects[0]._id }))).toBe("endsByCheck");
    expect(player.press("Come out of the rage", 41).ratings).toEqual([40]);
    expect(player.press("Come out of the rage", 40, 81).ratings).toEqual([40, 80]);
    expect(player.values("strength")).toEqual([80]);
    player.press("Come out of the rage", 40, 80);
    expect(player.values("strength")).toEqual([50]);
  });

  it("leaves its wounds behind", () => {
    const player = raging();
    player.world.harm(player.uuid, 8);
    expect(player.values("hp")).toEqual([18]);
    player.press("Come out of the rage", 30, 30);
    expect(player.values("hp", "max-hp")).toEqual([12, 20]);
  });
});

describe("Compulsion", () => {
  const resists = (player) => refusalOf(() => player.press("Resist the urge", 60));

  it("cannot be resisted twice in a day", () => {
    const player = having("compulsion");
    expect(resists(player)).toBe("not refused");
    player.wait(DAY - 1);
    expect(resists(player)).toBe("noUses");
  });

  it("can be resisted again the next day", () => {
    const player = having("compulsion");
    resists(player);
    player.wait(DAY);
    expect(resists(player)).toBe("not refused");
  });
});

it("Easily Distracted says when 10 minutes of work are up", () => {
  const player = having("easily-distracted");
  player.press("Stay on task", 50);
  expect(player.wait(10 * MINUTE - 1)).toBeUndefined();
  expect(player.wait(1)).toBeDefined();
});

it("Lightning Calculator adds 10 to Mathematics, once it is learned", () => {
  expect(
    [{ mathematics: 40 }, {}].flatMap((skills) => having("lightning-calculator", skills).ratings("mathematics")),
  ).toEqual([50, 25]);
});

it("Lone Wolf costs 15 whenever someone helps, and only once", () => {
  const check = having("lone-wolf").check("strength", { helpers: [{ rating: 70 }] });
  expect(check).toMatchObject({ rating: 50 + 10 - 15, situations: [] });
});

it.each([
  ["loyal", "Break your word", [30], WEEK],
  ["nightmares", "Wake from a nightmare", [], DAY],
])("%s takes 10 from every check for a time: %s", (feature, label, dice, seconds) => {
  const player = having(feature, { law: 40 });
  player.press(label, ...dice);
  player.wait(seconds - 1);
  expect(player.ratings("strength", "law")).toEqual([40, 30]);
  player.wait(1);
  expect(player.ratings("strength", "law")).toEqual([50, 40]);
});

it("Loyal brings no guilt to someone who keeps faith", () => {
  const player = having("loyal");
  player.press("Break your word", 31);
  expect(player.ratings("strength")).toEqual([50]);
});

it("Mental Focus cancels a penalty for distraction, but not one for injury", () => {
  const player = having("mental-focus", { law: 50 });
  player.world.harm(player.uuid, 10);
  expect(player.check("law", { modifier: -20 }).rating).toBe(20);
  expect(player.ticked("law", "The penalty is for distraction", { modifier: -20 }).rating).toBe(40);
});

it("Oblivious takes 20 from Perception, except for 10 minutes after a Will check", () => {
  const player = having("oblivious");
  const after = (die) => player.press("Pay attention", die) && player.check("perception").rating;
  expect([after(51), after(50), after(50)]).toEqual([30, 50, 50]);
  player.wait(10 * MINUTE - 1);
  expect(player.ratings("perception")).toEqual([50]);
  player.wait(1);
  expect(player.ratings("perception")).toEqual([30]);
});

it("Photographic Memory needs Intelligence 50", () => {
  expect([50, 45].map((intelligence) => having("photographic-memory", { intelligence }).problems())).toEqual([
    [],
    ["requires"],
  ]);
});

it("a Channel carries a past life's fears, but not its secrets", () => {
  expect(["phobia", "skeleton-in-the-closet"].map((slug) => new Player().isYokedBy(slug))).toEqual([true, false]);
});
