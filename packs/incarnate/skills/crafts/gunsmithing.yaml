name: Gunsmithing
type: skill
icon: reload-gun-barrel
description: |
  You can make or mend any kind of gun, and load the cartridges for it. Make a check to restore a rusted rifle, machine a missing part or produce rounds in a calibre nobody sells.
system:
  limit: intelligence
