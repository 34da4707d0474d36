name: Separatist
type: template
icon: divergence
description: |
  Humanity will never grasp what it is to be an Incarnate, and you see no sense in living as though it might. You may go so far as to count your kind a different species.

  What you want is distance. That could mean Incarnate doctors, lawyers and schools for Incarnate troubles, or nothing less than a country of your own.
