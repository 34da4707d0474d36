name: Game Playing
type: skill
icon: poker-hand
description: |
  You are a practised hand at games, whether luck, planning or deftness decides them, and you know how to cheat. Make a check to win at the card table or the chessboard, honestly or otherwise.
system:
  limit: intelligence
