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
