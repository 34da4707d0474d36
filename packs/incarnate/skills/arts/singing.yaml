name: Singing
type: skill
icon: sing
description: |
  Your voice is trained for the professional stage. The GM calls for a check when you give a recital, front a band or need to hold a room with a song.
system:
  limit: charisma
