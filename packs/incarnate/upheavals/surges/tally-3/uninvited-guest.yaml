name: Uninvited Guest
type: mark
icon: shadow-grasp
description: |
  The life you reached for now has a key of its own. It gains [The Bitch is Back](feature:the-bitch-is-back), for which you get no CP, and takes over your body whenever the GM says so.
system:
  kind: surge
  tally: 3
  results:
    note:
      kind: note
      text: The past life can now take over without warning.
    rapport: { kind: rapport, slug: the-bitch-is-back }
