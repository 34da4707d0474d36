// Opening and closing Channels, and all that a closing leaves behind.
import { editEffect, removeEffect, type AddEffect, type EffectDraft } from "../../../resolution/changes";
import type { Rolling } from "../../../resolution/dice";
import { lasting, settled, type Due } from "../../../resolution/effects";
import { joined, note, outcomeFor, type Choice, type Outcome, type Upshot } from "../../../resolution/outcome";
import { reaches } from "../../../resolution/percentile";
import { Limit, phrase, Refusal } from "../../../resolution/phrase";
import { rule } from "../../../resolution/rule-entries";
import { SECONDS, spanOf } from "../../../resolution/time";
import { ruleWith } from "./behaviours";
import { carriedBy, withoutText } from "./carried";
import { attempt, type CheckChoices } from "./checks";
import { isDisadvantage } from "./features";
import { offerFeatures } from "./gifts";
import { ICONS } from "./icons";
import { channelsOf, ownNumber, ownRules, profileOf } from "./profile";
import type { Channel, Current, EffectState, IncarnateTable, Person, TimedEffect } from "./types";

export interface HoldAction extends CheckChoices {
  kind: "hold";
  current: Current;
  /** The world time after which it is too late. */
  until: number;
  end?: string;
}

export interface ShakeAction extends CheckChoices {
  kind: "shake";
  effect: string;
}

export const slotsOf = (person: Person): number => Math.max(0, ownNumber(person, "channel-slots", 2));

export const slottedChannels = (person: Person): TimedEffect[] =>
  channelsOf(person).filter(({ system }) => system.state.channel?.slot);

/** The Channels that a new one takes the place of: the same trait, or the same power. */
export const supersededBy = (person: Person, slug: string): TimedEffect[] =>
  channelsOf(person).filter(({ system }) => system.state.channel?.slug === slug);

const timedEffect = (name: AddEffect["name"], img: string, system: EffectDraft<EffectState>["system"]): AddEffect => ({
  kind: "effect",
  name,
  img,
  system,
});

export function openChannel(person: Person, { name, img, channel, rules = {}, origin }: Current, now: number): Upshot {
  // Pains stop while a Channel is open, and what was left of them is owed afterwards.
  const pains = person.effects.filter(({ system }) => system.state.pains);
  const since = Math.min(
    now,
    ...channelsOf(person).map(({ system }) => system.state.channel?.since ?? now),
    ...pains.map(({ system }) => now - ((system.dueAt ?? now) - now)),
  );
  const effect = timedEffect(name, img, {
    ...lasting(channel.seconds, now),
    rules,
    state: { channel: { ...channel, since }, origin },
  });
  return {
    parts: [
      note(phrase("INCARNATE.channel.lasts", { span: spanOf(channel.seconds) }), "good"),
      ...(ruleWith(ownRules(person), "visible-chroma") ? [note(phrase("INCARNATE.channel.glows"))] : []),
    ],
    changes: [...[...pains, ...supersededBy(person, channel.slug)].map(({ _id }) => removeEffect(_id)), effect],
  };
}

export const shakeChoice = (effect: string): Choice => ({
  label: phrase("INCARNATE.yoke.shake"),
  action: { kind: "shake", effect } as ShakeAction,
});

function lingeringYoke(person: Person, channel: Channel, now: number): Partial<Upshot> {
  const origin = `yoke:${channel.life}`;
  const features = carriedBy(person, channel)
    .features.filter((feature) => isDisadvantage(feature))
    .map(withoutText);
  if (
    !features.length ||
    !ruleWith(ownRules(person), "weighty-yoke") ||
    person.effects.some(({ system }) => system.state.origin === origin)
  )
    return {};
  const name = phrase("INCARNATE.yoke.of", { life: channel.from });
  return {
    parts: [note(phrase("INCARNATE.yoke.lingers", { life: channel.from }), "bad")],
    changes: [
      timedEffect(name, ICONS.yoke, { state: { origin, bond: channel.life, lingering: { features, notBefore: now } } }),
    ],
  };
}

/** An after-effect that lasts as long again as the Channel did, unless the clock has already passed its end. */
function aftermath(
  name: AddEffect["name"],
  { at, since }: { at: number; since: number },
  now: number,
  system: EffectDraft<EffectState>["system"],
): Partial<Upshot> {
  const left = 2 * at - since - now;
  return left > 0 ? { changes: [timedEffect(name, ICONS.yoke, { ...system, ...lasting(left, now) })] } : {};
}

function offerHold(
  person: Person,
  { name, img, system: { rules, state } }: TimedEffect,
  channel: Channel,
  now: number,
): Partial<Upshot> {
  const action: HoldAction = {
    kind: "hold",
    current: { name, img, rules, channel, origin: state.origin },
    until: now + channel.seconds,
  };
  const choice = { label: phrase("INCARNATE.channel.hold", { name }), action };
  return ruleWith(ownRules(person), "truncated")
    ? {}
    : { parts: [{ kind: "offer", actor: person.uuid, choices: [choice] }] };
}

/** What follows when these effects end. Only a Channel that ran out of time can be held. */
export function channelsClosed(person: Person, dues: Due<EffectState>[], now: number): Upshot {
  const closed = dues.flatMap(({ effect, ended, at }) =>
    ended && effect.system.state.channel ? [{ effect, at, channel: effect.system.state.channel }] : [],
  );
  const each = closed.flatMap(({ effect, at, channel }, index) => {
    const tiring = Object.values(effect.system.rules).some(({ behaviour }) => behaviour === "exhausting");
    const firstOfItsLife =
      closed.findIndex((other) => other.channel.life === channel.life && other.channel.yoke) === index;
    return [
      at === effect.system.dueAt ? offerHold(person, effect, channel, now) : {},
      firstOfItsLife ? lingeringYoke(person, channel, now) : {},
      tiring
        ? aftermath(
            phrase("INCARNATE.channel.exhausted"),
            { at, since: (effect.system.dueAt ?? at) - channel.seconds },
            now,
            {},
          )
        : {},
    ];
  });
  const withdrawal =
    closed.length > 0 && closed.length === channelsOf(person).length && ruleWith(ownRules(person), "withdrawal");
  if (!withdrawal) return joined(...each);
  const stretch = {
    at: Math.max(...closed.map(({ at }) => at)),
    since: Math.min(...closed.map(({ channel }) => channel.since)),
  };
  const rules = { pains: rule({ targets: ["all"], value: withdrawal.value }) };
  return joined(...each, aftermath(withdrawal.source.name, stretch, now, { rules, state: { pains: true } }));
}

/** Ends effects by choice or by force. */
export function endEffects(person: Person, effects: TimedEffect[], now: number): Upshot {
  const dues = effects.map((effect) => ({ effect, ended: true, times: 1, at: now }));
  return joined(...dues.map(settled), channelsClosed(person, dues, now));
}

export function effectAt(person: Person, id: string): TimedEffect {
  const effect = person.effects.find(({ _id }) => _id === id);
  if (!effect) throw new Refusal("INCARNATE.refusal.effectGone");
  return effect;
}

/** Some effects end only by a check of their own, though a Channel among them can be sundered. */
export function endByChoice(person: Person, ids: string[], waived: boolean | undefined, now: number): Upshot {
  const effects = ids.map((id) => effectAt(person, id));
  const sunders = !!ruleWith(profileOf(person).rules, "sunder");
  const stubborn = effects.find(({ system: { state, rules } }) => {
    const byCheck =
      state.possession ?? state.lingering ?? Object.values(rules).some(({ behaviour }) => behaviour === "ends");
    return byCheck && !(state.channel && sunders);
  });
  if (stubborn && !waived) throw new Limit("INCARNATE.refusal.endsByCheck", { name: stubborn.name });
  return endEffects(person, effects, now);
}

/** The Will check that lifts a Weighty Yoke. */
export function* shakeYoke(person: Person, action: ShakeAction, table: IncarnateTable): Rolling<Outcome> {
  const { _id, name, system } = effectAt(person, action.effect);
  const { features = [], notBefore = table.now } = system.state.lingering ?? {};
  if (table.now < notBefore && !action.waived)
    throw new Limit("INCARNATE.refusal.tooSoon", { span: spanOf(notBefore - table.now) });
  const tried = yield* attempt(person, "will", action, table);
  const { degree } = tried.check;
  const result = reaches(degree)
    ? { parts: [note(phrase("INCARNATE.effect.ended", { name }), "good")], changes: [removeEffect(_id)] }
    : {
        parts: [note(phrase("INCARNATE.yoke.stays"), "bad")],
        changes: [{ ...editEffect(_id, "state.lingering.notBefore", table.now + SECONDS.day), cost: true }],
      };
  return outcomeFor(
    person,
    { title: name, img: ICONS.yoke },
    joined(tried, result, degree === "botch" ? offerFeatures(person, features) : {}),
  );
}
