name: Truncated Channelling
type: feature
icon: stopwatch
description: |
  You open a Channel as easily as anyone, but cannot keep your grip on it. When its duration runs out it ends, with no Will check to hold it. To have the trait back, you must make a new Channel check.
system:
  category: incarnate
  cost: -35
  rules:
    truncated: { kind: behaviour, behaviour: truncated }
