name: Savant
type: template
icon: medallist
description: |
  You have risen, or mean to rise, to the top of a field on talent that is not yours. The gift belongs to one or more of your past lives; without them you might be nothing special.

  Every round of applause is owed to the dead. How you live with accepting it is the heart of your story.
