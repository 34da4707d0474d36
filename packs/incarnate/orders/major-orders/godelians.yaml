name: Gödelians
type: order
icon: moebius-triangle
description: |
  Gödelians hold that rebirth only looks like magic because Newton's physics is too small to contain it. With chaos theory, fractals and hyperbolic topology they model a time that escapes formal logic, in which distant lives and events touch across the ordinary order of history. They find the prospect thrilling, and regard time as an instrument to be used.

  **Origin.** Jewish and radical scholars from the German-speaking universities formed the group in 1935 at Heidelberg, in Bavaria.

  **Where.** The largest units work in Boston, Chicago, Düsseldorf, Leipzig, Los Angeles, Seoul and Tokyo. Beyond America, Japan, Korea and the German nations, small circles meet on Western campuses.

  **Who joins.** Highly trained physicists, mathematicians and philosophers, usually agnostic or reformist in religion. Since learning is what counts, they come from many peoples, with the German Jewish diaspora well represented.
system:
  symbol: Möbius strip
  skills:
    - computer
    - mathematics
    - physics
    - astronomy
    - research
  features:
    - lightning-calculator
    - aptitude
    - curiosity
    - obese
  allies:
    - guild-of-palingenetics
    - extemporists
  opponents:
    - gnomonic-order
    - potamic-order
