// Vitality, Willpower, Health and Spite, with what can be done about each.
import type { Dots } from "../../../core/sheets/rows";
import { boxesOf, SEVERITIES, type Wounds } from "../../../resolution/health-track";
import { phrase } from "../../../resolution/phrase";
import { marked, profileOf, seeming } from "../rules/profile";
import type { OrpheusAction } from "../rules/rulebook";
import { isSpook, type Soul } from "../rules/types";
import { traitName } from "../rules/vocabulary";
import { offered } from "./lists";
import { choice } from "./souls";

const dots = (path: string, slug: string, value: number, max: number): Dots => ({
  name: `system.${path}`,
  label: traitName(slug),
  value,
  max,
});

const button = (action: OrpheusAction, asks = false, name: string = action.kind) =>
  choice(phrase(`INCARNATE.orpheus.button.${name}`), action, asks);

export function vitalityView(soul: Soul) {
  const { vitality, inGauze, projector, has } = profileOf(soul);
  const { level, seenBy } = seeming(soul);
  const out = inGauze && projector;
  return {
    ...dots("vitality.value", "vitality", vitality.value, vitality.max),
    seen: phrase(`INCARNATE.orpheus.seen.${inGauze ? seenBy : "body"}`),
    veiled: inGauze && level !== vitality.value && phrase("INCARNATE.orpheus.seen.veiled", { level }),
    offers: offered([
      inGauze && button({ kind: "manifest", form: 0 }, true),
      inGauze && button({ kind: "pass" }),
      inGauze && button({ kind: "struck" }),
      button({ kind: "donate", points: 1, target: "" }, true),
      button({ kind: "rest" }, false, marked(soul, "resting") ? "wake" : "rest"),
      button({ kind: "dead-eyes", target: "" }, true),
      button({ kind: "soulseeker", target: "" }, true),
      !inGauze && button({ kind: "project" }),
      out && button({ kind: "return" }),
      out && has("skimming") && button({ kind: "ripcord" }),
    ]),
  };
}

export function metersOf(soul: Soul) {
  const { willpower, morality, spite, echo, has } = profileOf(soul);
  const spook = isSpook(soul);
  const will = {
    tracks: [dots("willpower.value", "willpower", willpower.value, willpower.max)],
    offers: offered([
      button({ kind: "indulge", in: "virtue" }, false, "virtue"),
      button({ kind: "indulge", in: "vice" }, false, "vice"),
      spook && button({ kind: "burn" }),
    ]),
  };
  const sin = button({ kind: "sin", level: morality }, true);
  const moral = dots("morality", "morality", morality, 10);
  if (!spook) return [will, { tracks: [moral], offers: offered([sin]) }];
  return [
    will,
    {
      kind: "spite",
      tracks: [
        moral,
        dots("spite.rating", "spite", spite.rating, 10),
        dots("spite.points", "spite-points", spite.points, 9),
      ],
      offers: offered([
        button({ kind: "tap", points: 1 }, true),
        sin,
        has("stasis") && spite.points > 0 && button({ kind: "vent", points: 1 }, true),
        spite.rating >= 8 && button({ kind: "resist" }),
        game.user.isGM && button({ kind: "reckon", spite: 0, vitality: 0, transcended: false }, true),
      ]),
    },
    { tracks: [dots("echo", "echo", echo, 10)] },
  ];
}

export function healthView(soul: Soul) {
  const { wounds, health, woundPenalty, hasBody } = profileOf(soul);
  const boxes = boxesOf(wounds, health.max).map((severity, place) => ({
    severity,
    label: phrase("INCARNATE.orpheus.wound.box", {
      place: place + 1,
      severity: phrase(severity ? `INCARNATE.severity.${severity}` : "INCARNATE.none"),
    }),
  }));
  return hasBody && { boxes, penalty: woundPenalty };
}

/** The track after a click on a box, which makes its wound one kind worse, or clears an aggravated one. */
export function cycled(soul: Soul, place: number): Wounds {
  const { wounds, health } = profileOf(soul);
  const was = boxesOf(wounds, health.max)[place];
  const next = SEVERITIES[was ? SEVERITIES.indexOf(was) + 1 : 0];
  return { ...wounds, ...(was && { [was]: wounds[was] - 1 }), ...(next && { [next]: wounds[next] + 1 }) };
}
