name: The Sage Circle
type: order
icon: sprout
description: |
  Anyone who will be born again must live in whatever world they leave behind. The Sage Circle draws from this a moral duty to look after the future, and campaigns politically for the environment.

  It is a recent movement among the Incarnates of America and Europe. Critics make fun of it, but it is widely liked. Unusually, it lets members belong to another Order at the same time, and its appeal reaches well into their ranks.
