name: Skeptic
type: template
icon: shrug
description: |
  You are not an Incarnate. You say so to outsiders, you say so to the Incarnates who claim you as one of their own, and above all you say so to yourself.

  Perhaps the faith or the community that raised you leaves no room for such a thing. Perhaps you simply have a theory that you like better.
