name: Firearms
type: skill
icon: pistol-gun
description: |
  One Skill serves for handguns and long guns alike: pistol, submachine gun, shotgun and rifle. Make this check to attack with any of them, resisted by the target's Agility. If nobody has attacked you this round, you can spend a miscellaneous action aiming for +10.
system:
  limit: agility
