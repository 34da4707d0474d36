name: Penitent
type: template
icon: prayer-beads
description: |
  Somewhere among your past lives is at least one that you are ashamed of. The stain is on the soul you share, so the work of lifting it falls to you.

  You choose your undertakings as amends, for that life's sake and your own. You do not count on the world ever forgetting what was done.
