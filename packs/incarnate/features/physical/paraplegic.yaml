name: Paraplegic
type: feature
icon: spinal-coil
description: |
  You have permanently lost all or most movement below the waist. You get about in a wheelchair, or possibly on crutches.

  Choose this Feature only if you are ready to play out the limits it puts on where you can go and how quickly.
system:
  category: physical
  cost: -100
  narrative: true
