name: Salvage
type: skill
icon: metal-detector
description: |
  You have an eye for what is still worth having among things that others threw out or left behind. The GM calls for a check when you comb a scrapyard, a skip or a derelict house for something to use or sell.
system:
  limit: intelligence
