name: Scandalized
type: feature
icon: newspaper
description: |
  You once let it be known, beyond your close family and friends, that you speak with your past lives. Ever since, reporters, enthusiasts and people with a use for your gift have turned up from time to time to pester you. Most Incarnates think the less of you for it, even if it was a slip.
system:
  category: incarnate
  cost: -15
  narrative: true
