name: Acrobatics
type: skill
icon: acrobatic
description: |
  You have a gymnast's command of your body, in the air and on the narrowest footing. The GM calls for a check when you vault a railing, spring between rooftops or cross a gap on a cable.
system:
  limit: agility
