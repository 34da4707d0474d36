name: Research
type: skill
icon: archive-research
description: |
  You know how to get an answer out of a catalogue, an archive or a database. The GM calls for a check when the fact you need is on record somewhere and the difficulty lies in finding it.
system:
  limit: intelligence
