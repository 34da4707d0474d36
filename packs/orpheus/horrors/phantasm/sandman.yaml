name: Sandman
type: horror
icon: night-sleep
description: |
  Lay a hand on a sleeper's head and their dream opens to you. You need not manifest. Take an instant action, spend 0–5 Vitality and roll Wits + Empathy: +2 dice if the target is already dreaming, no modifier if merely asleep, −1 die if dozing or entranced. It cannot be used on someone awake, in combat, or on two targets at once. Those who see ghosts notice images playing over your gauze, but learn nothing from them.

  Contact ends with the scene or the dream, whichever is over first; few dreams outlast 10–15 minutes. At 2 Vitality or less it also ends if you stop concentrating. You may go deeper without a new roll by paying the difference, up to 5 Vitality in all. Each row keeps the abilities of those before it.

  |Vitality|You can|
  |-|-|
  |0|Watch the dream, without affecting it.|
  |1|Send a willing ghost to sleep. They dream as the living do, and are open to this Horror.|
  |2|Question the dream, once per dream. Roll Wits + Empathy again with the same modifier, and learn one short fact of your choosing about the dreamer per success.|
  |3|Step inside, move about and deal with its figures, though not change it much. You may bring one spook per success; they can affect the dream only if they have Sandman too.|
  |4|Reshape the dream as often as you like at no further cost, rolling Presence + Empathy each time.|
  |5|Stir the dreamer's dearest hopes or worst fears, once per dream. Roll Presence + Empathy − their Composure, and give or take 1 Willpower point per success.|

  |Reshaping|Modifier|
  |-|-|
  |Speak to the dreamer, or add one object|None|
  |Alter one major feature|−1 die|
  |Remake the whole dream|−2 dice|

  With the whole dream in your hands, you decide whether the dreamer knows you are there, and can ensure they remember it. Using it to sway them may take a Social roll as well. If your Spite runs high, your work tends to sour into nightmare.

  **Waking.** A dramatic failure on any Sandman roll wakes the target. If they wake for any reason while you are inside, roll Resolve + Composure − their Presence.

  |Result|Outcome|
  |-|-|
  |Success|You are thrown clear, losing 1 Vitality and 1 Willpower point.|
  |Failure|You are shut in their mind, and roll again when they next dream.|
  |Dramatic failure|You are flung out through a different person's dream, possibly thousands of miles away.|

  **Benefit.** For 1 Vitality, when another spook's Horror affects a target, you learn one fact about that target that you did not know. Both of them feel you at their shoulder.
system:
  shade: phantasm
  tier: 2
  benefit: { kind: insight }
  steps:
    contact: { order: 1, label: Touch a dream, traits: [wits, empathy], behaviours: [raisable] }
    question:
      { order: 2, label: Question the dream, during: dream, least: 2, traits: [wits, empathy], behaviours: [one-try] }
    reshape: { order: 3, label: Reshape the dream, during: dream, least: 4, traits: [presence, empathy] }
    hope:
      {
        order: 4,
        label: Stir hope,
        during: dream,
        least: 5,
        traits: [presence, empathy],
        against: target:composure,
        behaviours: [one-try],
      }
    dread:
      {
        order: 4,
        label: Stir dread,
        during: dream,
        least: 5,
        traits: [presence, empathy],
        against: target:composure,
        behaviours: [one-try],
      }
    escape:
      {
        order: 6,
        label: Escape as the sleeper wakes,
        during: dream,
        least: 3,
        traits: [resolve, composure],
        against: target:presence,
        behaviours: [reflexive],
      }
    retry:
      {
        order: 7,
        label: Escape from a new dream,
        during: trapped,
        traits: [resolve, composure],
        against: target:presence,
        behaviours: [reflexive],
      }
    leave: { order: 8, label: End the contact, during: dream }
  results:
    contact-0: { step: contact, on: [level-0], text: "You can only watch." }
    contact-1: { step: contact, on: [level-1], text: "You can also put a willing ghost to sleep." }
    contact-2: { step: contact, on: [level-2], text: "You can also question the dream, once." }
    contact-3: { step: contact, on: [level-3], text: "You can also step inside." }
    contact-4: { step: contact, on: [level-4], text: "You can also reshape the dream at will." }
    contact-5: { step: contact, on: [level-5], text: "You can also give or take Willpower, once." }
    contact-dream: { step: contact, on: [success], kind: effect, slug: dream, text: In touch with a dream, ends: scene }
    contact-company:
      {
        step: contact,
        on: [success, level-3, level-4, level-5],
        text: "Spooks who can come in with you: up to {successes}.",
      }
    question-facts: { step: question, on: [success], text: "Short facts learnt about the dreamer: {successes}." }
    reshape-success: { step: reshape, on: [success], text: "The dream changes as you wish." }
    hope-willpower: { step: hope, on: [success], who: target, kind: gain-willpower, plus: successes }
    dread-willpower: { step: dread, on: [success], who: target, kind: lose-willpower, plus: successes }
    contact-wakes:
      { step: contact, on: [dramatic], text: "The sleeper wakes. Anyone inside the dream must roll to escape." }
    question-wakes:
      { step: question, on: [dramatic], text: "The sleeper wakes. Anyone inside the dream must roll to escape." }
    reshape-wakes:
      { step: reshape, on: [dramatic], text: "The sleeper wakes. Anyone inside the dream must roll to escape." }
    hope-wakes: { step: hope, on: [dramatic], text: "The sleeper wakes. Anyone inside the dream must roll to escape." }
    dread-wakes:
      { step: dread, on: [dramatic], text: "The sleeper wakes. Anyone inside the dream must roll to escape." }
    escape-willpower: { step: escape, on: [success], kind: lose-willpower, value: 1 }
    escape-vitality: { step: escape, on: [success], kind: lose-vitality, value: 1 }
    escape-success: { step: escape, on: [success], text: "You are thrown clear." }
    escape-ends: { step: escape, kind: end }
    escape-trapped: { step: escape, on: [failure], kind: effect, slug: trapped, text: "Shut in a sleeper’s mind" }
    escape-freed: { step: escape, on: [dramatic], kind: end }
    escape-flung:
      { step: escape, on: [dramatic], text: "You are flung out through a stranger’s dream, perhaps very far away." }
    retry-willpower: { step: retry, on: [success], kind: lose-willpower, value: 1 }
    retry-vitality: { step: retry, on: [success], kind: lose-vitality, value: 1 }
    retry-success: { step: retry, on: [success], text: "You are thrown clear." }
    retry-freed: { step: retry, on: [success, dramatic], kind: end }
    retry-flung:
      { step: retry, on: [dramatic], text: "You are flung out through a stranger’s dream, perhaps very far away." }
    leave-ends: { step: leave, kind: end }
  rules:
    dreaming: { targets: [touch-a-dream, question-the-dream], value: 2, situation: The target is already dreaming }
    dozing: { targets: [touch-a-dream, question-the-dream], value: -1, situation: The target is dozing or entranced }
    feature: { targets: [reshape-the-dream], value: -1, situation: Altering one major feature }
    whole: { targets: [reshape-the-dream], value: -2, situation: Remaking the whole dream }
