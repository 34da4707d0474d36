name: Fatalist
type: template
icon: ouroboros
description: |
  You have seen how your story goes, because it has gone that way before. Rightly or wrongly, you expect this life to follow the track that the earlier ones wore.

  Most of the time you may accept that, yet something in you is likely still to look for a turning. The Template suits a character with several past lives, enough to show a pattern.
