name: Extemporists
type: order
icon: empty-hourglass
description: |
  Extemporists doubt that anyone is getting anywhere. The steady climb to Tranquility is, in their view, a story that industrial capitalism tells to keep people docile, while in truth nothing changes and power smothers thought. They distrust even the word "time", holding that science and reason are made of language, and that language hides more than it shows.

  **Origin.** The movement took shape in Paris in 1975 around the philosopher Marius Nazaire, drawing on French postmodernism and deconstruction. It is splintered, has no symbol, and follows him only in the loosest sense.

  **Where.** Berlin, New York and Paris have the main communes. Others gather around the large universities of Britain, Canada, France, Germany and the United States.

  **Who joins.** A rising number of Western Incarnates with a university education, above all young arts students who have lost faith in the way things are.
system:
  nicknames: Nazarenes
  skills:
    - philosophy
    - acting
    - debate
    - literature
  features:
    - frequent-fermata
    - discordant-reprieve
    - eunuch
  allies:
    - godelians
  opponents:
    - gnomonic-order
    - potamic-order
