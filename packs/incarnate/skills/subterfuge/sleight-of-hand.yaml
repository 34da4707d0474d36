name: Sleight of Hand
type: skill
icon: magick-trick
description: |
  Your fingers do one thing while onlookers watch another. Make a check to lift a wallet, palm a key or entertain with a little conjuring.
system:
  limit: agility
