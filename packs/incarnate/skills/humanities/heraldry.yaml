name: Heraldry
type: skill
icon: griffin-shield
description: |
  You can read armorial bearings, badges and other emblems of rank or allegiance. Make a check to name the family behind a signet ring or the regiment behind a faded banner.
system:
  limit: intelligence
