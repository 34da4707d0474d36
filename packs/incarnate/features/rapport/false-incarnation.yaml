name: False Incarnation
type: feature
icon: drama-masks
description: |
  You remember a life that nobody ever lived. Invent it as you please, humble or grand, and list it on top of your true past lives. It adds nothing to your Thema.

  Your belief in it is complete, and should be played with care. You need not try to channel it often, but you must always behave as though you could. If the GM prefers, you start play without knowing which of your lives is the false one.

  It can have any other Rapport Features, and these neither cost nor give CP.

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: -50
  repeatable: true
  rules:
    imagined: { kind: behaviour, behaviour: false-life }
