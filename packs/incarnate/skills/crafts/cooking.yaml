name: Cooking
type: skill
icon: cooking-pot
description: |
  You can bring off an ambitious menu and invent dishes of your own. A plain supper needs no check; the GM calls for one when you cater a banquet or cook for a guest who is hard to please.
system:
  limit: intelligence
