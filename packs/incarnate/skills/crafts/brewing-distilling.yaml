name: Brewing/Distilling
type: skill
icon: cellar-barrels
description: |
  Beer, wine, mead or spirits: if it is an alcoholic drink, you can make it. Make a check to turn out a batch worth selling, or to get something drinkable from a makeshift still.
system:
  limit: intelligence
