name: Calligraphy
type: skill
icon: quill-ink
description: |
  With pen or brush you turn handwriting into ornament. Make a check to letter a scroll, an inscription or an invitation whose appearance matters as much as its words.
system:
  limit: agility
