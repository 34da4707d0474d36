name: Perfect Moment
type: mark
icon: bullseye
description: |
  Every life you have lived steadies your hand. Whatever the die shows, your next check is a Feat.
system:
  kind: epiphany
  tally: 1
  results:
    note:
      kind: note
      text: Your next check will be a Feat.
    effect: { kind: effect, value: 1 }
  rules:
    feat: { kind: check, targets: [all], behaviour: force-feat }
