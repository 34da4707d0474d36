name: Weather Sense
type: feature
icon: sun-cloud
description: |
  You feel the sky changing before it shows. Pass a Perception check to know roughly what the local weather will do over the coming 24 hours. Indoors, the check is at −30.

  When freak or violent weather is on its way, the GM gives you a Perception check to sense it with at least 15 minutes to spare.
system:
  category: abilities
  cost: 15
