name: Theriomorphic Society
type: order
icon: deer-head
description: |
  Orphics deny that there is any Interlude. The years that seem empty between two human lives were spent, they say, in a long series of animal ones, most often as higher mammals. Hardly any of them eat meat, and many are active in New Age or environmental circles.

  The Society traces itself to the Orphic teaching of ancient Greece, though it goes back no further than the Enlightenment. It is growing quickly.
system:
  nicknames: Orphics
