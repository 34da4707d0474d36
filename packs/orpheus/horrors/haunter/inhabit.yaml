name: Inhabit
type: horror
icon: spooky-house
description: |
  You sink into an object or a building and wear it as your body. Take an instant action, spend 0–5 Vitality according to its size and roll Dexterity + Crafts. You stay for a scene, and each Willpower point you spend buys one scene more.

  While inside, you can work any of the thing's ordinary functions, using your own traits. Dead-eyes, Kirlian cameras and similar means miss you unless you choose to show yourself. In any turn that your host is damaged, you lose 1 Vitality.

  |Vitality|Largest host|
  |-|-|
  |0|A handgun or mobile phone|
  |1|A computer or microwave oven|
  |2|A bookcase or motorbike|
  |3|A small shed or a car|
  |4|A bus or a house|
  |5|An airliner or a mansion|

  Each row below includes those before it.

  |Successes|You can|
  |-|-|
  |1|Produce minor uncanny effects|
  |2|Run the host with no power supply|
  |3|Damage the host whenever you wish|
  |4|Mend it from within, rolling Intelligence + Crafts + Echo|
  |5+|Animate it outright, so that furniture walks and statues move|

  **Benefit.** For 1 Vitality, you store the effect of another spook's Horror in an object. It goes off 1, 2 or 3 turns later, as you choose.
