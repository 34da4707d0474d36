name: Tangled Memories
type: mark
icon: yarn
description: |
  Your past lives run together like wet ink. You gain [Past Imperfect](feature:past-imperfect), and no CP for it.
system:
  kind: surge
  tally: 3
  results:
    note:
      kind: note
      text: What your past lives tell and give you is no longer reliable.
    grant: { kind: grant, slug: past-imperfect }
