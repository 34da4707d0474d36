name: Multiple
type: template
icon: matryoshka-dolls
description: |
  It is crowded in your head. Your many past lives disagree about God, government, love and nearly everything else, and each pulls you towards what it wants until you can hardly tell which wishes are yours.

  Living with that bewilderment may have taught you to make room for any point of view. Or it may have left you desperate to shut every one of them out.
