name: Reaper's Raincheck
type: feature
icon: grim-reaper
description: |
  Death has agreed to call again later. When a wound or anything else would kill you, you may give up one level of this Feature to survive it. That event will not be the end of you, though it probably leaves you gravely hurt or ill.
system:
  category: supernatural
  cost: 50
  maxLevel: 3
  rules:
    raincheck:
      {
        kind: activation,
        behaviour: cheat-death,
        uses: 1,
        perLevel: true,
        situation: Cheat death,
        success: This will not be what kills you.,
      }
