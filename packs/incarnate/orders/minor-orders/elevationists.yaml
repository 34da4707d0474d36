name: Elevationists
type: order
icon: psychic-waves
description: |
  Elevationists believe that a person can become an Incarnate by trying, and they pursue it with trance and strong mind-altering drugs. A few members really are Incarnates. They are outnumbered by ordinary hopefuls and by Mediums, whose claims to past lives are false.

  Part spiritual movement and part social scene, the group is young and spreading through the cities of the western United States. The older Orders doubt its claims and worry about its methods.
