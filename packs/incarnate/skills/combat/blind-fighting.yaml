name: Blind Fighting
type: skill
icon: blindfold
description: |
  A scuffed shoe or a stir in the air tells you where an opponent stands. This Skill lessens the handicap of fighting without sight, so the GM calls for it when the lights fail or you are blinded.
system:
  limit: perception
