import { beforeEach, describe, expect, it } from "vitest";
import { useChoice } from "../../../../../src/games/incarnate/rules/activations";
import { refusalOf } from "../../../dice";
import { partOf } from "../people";
import { BASIC, BOTCH, EXCELLENT, FAIL, FEAT, GOOD } from "./mystic";
import { choicesOf, DAY, HOUR, MINUTE, MONTH, Mystic, notesOf, ratingsOf, WEEK } from "./mystic";

let me;
beforeEach(() => void (me = new Mystic()));

const tallyOf = (card) => choicesOf(card)[0]?.action.tally ?? 0;

describe("Channels", () => {
  it.each([
    ["weak-nexus", 1, 1],
    ["augmented-nexus", 1, 3],
    ["augmented-nexus", 3, 5],
  ])("%s at level %i holds %i", (slug, level, slots) => {
    me.take(slug, { level });
    for (const trait of ["strength", "agility", "endurance", "finance", "archery"].slice(0, slots))
      me.channel(trait, BASIC, FAIL);
    expect([me.channels().length, refusalOf(() => me.channel("will"))]).toEqual([slots, "slotsFull"]);
  });

  it.each([
    [[BASIC], HOUR],
    [[GOOD], DAY],
    [[EXCELLENT], WEEK],
    [[FEAT, FAIL], MONTH],
  ])("Extended Channelling makes %j last %i seconds, and as long again when held", (dice, seconds) => {
    me.take("extended-channelling");
    me.channel("strength", ...dice, FAIL);
    me.wait(seconds - 1);
    expect(me.value("strength")).toBe(80);
    me.act(choicesOf(me.wait(1))[0].action, BASIC);
    expect(me.channels()[0].system.dueAt).toBe(2 * seconds);
  });

  it("Truncated Channelling allows no check to hold one", () => {
    me.take("truncated-channelling");
    me.channel("strength", BASIC, FAIL);
    expect([choicesOf(me.wait(MINUTE)), me.value("strength")]).toEqual([[], 50]);
  });

  it("Rite Dependence costs 30 without the rite", () => {
    me.take("rite-dependence", { choice: "A candle" });
    expect(me.channelRating("strength")).toBe(20);
    expect(me.ticked("channel", "You perform your rite")).toBe(50);
  });

  it("Sunder Current ends them all with no check, the Beast included", () => {
    me.take("sunder-current");
    me.take("the-beast-reborn");
    me.channel("finance", BASIC, FAIL);
    me.press("Call up the Beast", BASIC);
    expect(me.channels()).toHaveLength(2);
    me.act({ kind: "sunder" });
    expect(me.channels()).toEqual([]);
  });

  it("Withdrawal Pains cost 10 for as long as any was open, and what is owed carries over", () => {
    me.take("withdrawal-pains");
    me.channel("strength", GOOD, FAIL);
    me.channel("finance", GOOD, FAIL);
    me.wait(10 * MINUTE);
    me.endChannel();
    expect(me.ratings("will")).toEqual([50]);
    me.endChannel();
    me.wait(4 * MINUTE);
    expect(me.ratings("will")).toEqual([40]);
    me.channel("strength", 20, FAIL);
    expect(me.ratings("will")).toEqual([50]);
    me.wait(5 * MINUTE);
    me.endChannel();
    me.wait(11 * MINUTE - 1);
    expect(me.ratings("will")).toEqual([40]);
    me.wait(1);
    expect(me.ratings("will")).toEqual([50]);
  });
});

describe("the Yoke of an Obese life", () => {
  const yoked = () => me.check("agility").rating === 40;
  beforeEach(() => void me.bond("obese"));

  it.each([
    [BASIC, false],
    [FAIL, true],
  ])("with Decoupled Yoke and a Will check of %i is carried: %s", (die, carried) => {
    me.take("decoupled-yoke");
    me.channel("finance", BASIC, FAIL, die);
    expect(yoked()).toBe(carried);
  });

  describe("with Weighty Yoke", () => {
    const shake = (...dice) => me.act({ kind: "shake", effect: me.person.effects[0]._id }, ...dice);
    beforeEach(() => {
      me.take("weighty-yoke");
      me.channel("finance", BASIC, FAIL);
      me.endChannel();
    });

    it("stays until a Will check, tried once a day", () => {
      shake(FAIL);
      me.wait(DAY - 1);
      expect([yoked(), refusalOf(shake)]).toEqual([true, "tooSoon"]);
      me.wait(1);
      shake(BASIC);
      expect(yoked()).toBe(false);
    });

    it("may stay for good on a Botch", () => {
      me.act(choicesOf(shake(BOTCH))[0].action);
      me.wait(DAY);
      shake(BASIC);
      expect([me.person.effects, yoked()]).toEqual([[], true]);
    });
  });
});

describe("possession", () => {
  const regain = () => partOf(me.act({ kind: "regain" }, FAIL), "check").rating;

  it("Possession Prone widens the life's Feat by five, and costs 20 to regain control", () => {
    me.take("possession-prone");
    me.channel("strength", BASIC, 11);
    expect(me.possessor()).toBeUndefined();
    expect(ratingsOf(me.channel("strength", BASIC, 10), "line")).toEqual([100]);
    expect([me.possessor(), regain()]).toEqual([me.life, 30]);
  });

  it("Possession Resistance allows a Will check against it, and adds 10 to regain control", () => {
    me.take("possession-resistance");
    me.channel("strength", BASIC, FEAT, 50);
    expect(me.possessor()).toBeUndefined();
    me.channel("strength", BASIC, FEAT, 51);
    expect([me.possessor(), regain()]).toEqual([me.life, 60]);
  });

  it("Trance Blackout hides it from the Incarnate, and makes it no longer", () => {
    me.take("trance-blackout");
    expect(notesOf(me.channel("strength", BASIC, FEAT))).toContain("possession.blackout");
    me.act(choicesOf(me.wait(0, "scene"))[0].action, 50);
    expect(me.possessor()).toBeUndefined();
  });
});

describe("Surges", () => {
  it("Surge Prone starts the tally at 1", () => {
    expect(tallyOf(me.channel("strength", BOTCH, 30))).toBe(0);
    me.take("surge-prone");
    expect([me.channel("strength", BOTCH, 30), me.channel("strength", BOTCH, 31, 30)].map(tallyOf)).toEqual([1, 2]);
  });

  it("Surge Resistance adds 30 to each Thema check against one, but not for an Epiphany", () => {
    me.take("surge-resistance");
    expect(ratingsOf(me.channel("strength", BOTCH, 61, 60), "line")).toEqual([60, 60]);
    expect(ratingsOf(me.channel("strength", FEAT, 31, FAIL), "line")[0]).toBe(30);
  });
});

describe("flashbacks", () => {
  it("Horrid Flashbacks cannot be resisted", () => {
    me.take("horrid-flashbacks");
    expect(refusalOf(() => me.act({ kind: "flashback" }))).toBe("horrid");
  });

  it("Horrid Flashbacks leave −10 until a weekly Will check", () => {
    me.take("horrid-flashbacks");
    me.press("Suffer a horrid flashback");
    expect(me.ratings("strength", "channel", "stealth")).toEqual([40, 40, 15]);
    expect(me.wait(WEEK - 1)).toBeUndefined();
    me.act(choicesOf(me.wait(1))[0].action, 41);
    expect(me.ratings("strength")).toEqual([40]);
    me.act(choicesOf(me.wait(WEEK))[0].action, 40);
    expect(me.ratings("strength")).toEqual([50]);
  });

  it("Retrovisions can be shut out with Will", () => {
    me.take("retrovisions");
    expect([50, 51].flatMap((die) => notesOf(me.press("Shut out a vision", die)))).toEqual([
      "You shut the vision out.",
      "The vision runs its course.",
    ]);
  });
});

describe("Twin Concordance", () => {
  let twin;
  beforeEach(() => {
    me = new Mystic({ perception: 65 });
    twin = new Mystic({ will: 70, archery: 45 }, me.world);
    me.take("twin-concordance").system.bond = twin.uuid;
  });

  it("senses the twin with Perception, and their danger blind", () => {
    const labels = ["Sense your twin", "Sense danger to your twin"];
    expect(labels.map((label) => partOf(me.press(label, BASIC), "check").rating)).toEqual([65, 65]);
    expect(labels.map((label) => !!useChoice(me.button(label)).action.blind)).toEqual([false, true]);
    expect(me.problems()).toEqual([]);
  });

  it("channels the twin on their Will, with their Disadvantages and no possession", () => {
    twin.take("obese");
    expect(partOf(me.act({ kind: "channel", life: twin.uuid, slug: "archery" }, BASIC), "check").rating).toBe(60);
    expect([me.value("archery"), ...me.ratings("endurance")]).toEqual([45, 40]);
  });

  it("keeps a trait from the twin while it is channelled", () => {
    me.act({ kind: "channel", life: twin.uuid, slug: "archery" }, BASIC);
    expect(refusalOf(() => twin.check("archery"))).toBe("lent");
    me.endChannel();
    expect(twin.ratings("archery")).toEqual([45]);
  });
});
