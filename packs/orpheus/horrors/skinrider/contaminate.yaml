name: Contaminate
type: horror
icon: virus
description: |
  Your touch brings on the symptoms of any illness you name, or lifts those of a real one. It works on gauze as well as flesh. No actual disease is caused or cured, and a doctor will find nothing behind what you inflict.

  Take an instant action, spend 0–5 Vitality and touch the target with a Brawl attack, which does no damage. Then roll Dexterity + Medicine, with +2 dice to inflict an illness you have seen at first hand or +3 dice for one you lived through. A failure does nothing, and a dramatic failure contaminates you. The effect needs no further attention and lasts 1 hour plus 1 per Vitality spent.

  |Successes|Attribute dots lost|
  |-|-|
  |1|1 each from two Attributes|
  |2|2 each from two Attributes|
  |3|3 each from two Attributes|
  |4|3 each from two Attributes, and 1 each from two more|
  |5+|3 each from two Attributes, and 2 each from two more|

  **Sickening.** You pick the Attributes, of any category; the GM may substitute an illness that better explains your picks. None drops below 0. With 3 or more successes, the symptoms can include one useless limb or one lost sense.

  **Relieving.** The GM expresses the patient's illness as lost Attribute dots, and your successes give them back by the same table for the duration. With 3 or more, a lost sense or the use of a limb returns, provided the organ or limb is still there. You can also lift another spook's Contaminate, or end a psychosomatic complaint, though its cause remains and it may come back.

  Uses do not add together. Measure each from the Attribute's starting value and keep the largest change.

  **Benefit.** For 1 Vitality, touch a spook who is giving a Benefit this turn: it applies to two of its recipient's Horrors rather than one. You may be that recipient, but Contaminate cannot be one of the two. For a few minutes afterwards, you and the spook you touched have trouble telling which of you is which.
system:
  shade: skinrider
  tier: 3
  benefit: { kind: doubling, lasts: 3 }
  steps:
    sicken: { order: 1, label: Sicken, traits: [dexterity, medicine], behaviours: [touch] }
    relieve: { order: 2, label: Relieve symptoms, traits: [dexterity, medicine], behaviours: [touch] }
  results:
    sicken:
      step: sicken
      on: [success]
      who: target
      kind: sicken
      text: Contaminated
      plus: successes
      lasts: 3600
      ends: stretched
    sicken-hours:
      step: sicken
      on: [level-0, level-1, level-2, level-3, level-4, level-5]
      text: "Hours it lasts: {level + 1}."
    sicken-1: { step: sicken, on: [successes-1], text: "Two Attributes lose 1 dot each." }
    sicken-2: { step: sicken, on: [successes-2], text: "Two Attributes lose 2 dots each." }
    sicken-3: { step: sicken, on: [successes-3], text: "Two Attributes lose 3 dots each. A limb or a sense can fail." }
    sicken-4:
      step: sicken
      on: [successes-4]
      text: "Two Attributes lose 3 dots each, and two others 1. A limb or a sense can fail."
    sicken-5:
      step: sicken
      on: [successes-5]
      text: "Two Attributes lose 3 dots each, and two others 2. A limb or a sense can fail."
    sicken-backfire:
      step: sicken
      on: [dramatic]
      kind: sicken
      text: Contaminated
      value: 1
      lasts: 3600
      ends: stretched
    sicken-dramatic: { step: sicken, on: [dramatic], text: "The symptoms take hold of you instead." }
    relieve:
      step: relieve
      on: [success]
      who: target
      kind: relieve
      text: Symptoms relieved
      plus: successes
      lasts: 3600
      ends: stretched
    relieve-hours:
      step: relieve
      on: [level-0, level-1, level-2, level-3, level-4, level-5]
      text: "Hours it lasts: {level + 1}."
    relieve-1: { step: relieve, on: [successes-1], text: "Two Attributes regain 1 dot each." }
    relieve-2: { step: relieve, on: [successes-2], text: "Two Attributes regain 2 dots each." }
    relieve-3:
      step: relieve
      on: [successes-3]
      text: "Two Attributes regain 3 dots each. A limb or a sense can work again."
    relieve-4:
      step: relieve
      on: [successes-4]
      text: "Two Attributes regain 3 dots each, and two others 1. A limb or a sense can work again."
    relieve-5:
      step: relieve
      on: [successes-5]
      text: "Two Attributes regain 3 dots each, and two others 2. A limb or a sense can work again."
    relieve-backfire:
      step: relieve
      on: [dramatic]
      kind: sicken
      text: Contaminated
      value: 1
      lasts: 3600
      ends: stretched
    relieve-dramatic: { step: relieve, on: [dramatic], text: "The symptoms take hold of you instead." }
  rules:
    witnessed: { targets: [sicken], value: 2, situation: You have seen this illness but never had it }
    survived: { targets: [sicken], value: 3, situation: You have lived through this illness }
