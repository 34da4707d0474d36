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
