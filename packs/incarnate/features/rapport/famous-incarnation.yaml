name: Famous Incarnation
type: feature
icon: stone-bust
description: |
  History remembers one of your past lives. You need this Feature for any life that left a legacy, large or small, which survives today. Through it you have an insider's knowledge of its era, perhaps including answers that historians still lack.

  The GM sets the price by how well the person is known now, using [Fame](feature:fame) as a rough guide: 10 CP for a name found only in footnotes, 100 CP for one the whole world knows.

  You may take this Feature again for a different life. Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  pricing: points
  cost: 1
  minLevel: 10
  maxLevel: 100
  repeatable: true
  narrative: true
