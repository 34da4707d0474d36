name: Progressive
type: template
icon: progression
description: |
  Laid end to end, your lives form a staircase, and you stand on the highest step so far. Before you die you mean to climb another, by mending the faults you inherited or even by reaching perfection of spirit or conduct.

  This works best with several past lives, beginning with one who left a great deal of room for improvement.
