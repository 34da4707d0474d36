name: Hero's Path
type: order
icon: laurel-crown
description: |
  Followers of the Hero's Path were great heroes in an earlier life, or think they were, and mean to show the present day the same qualities. The Path asks each of them to let the hero's identity swallow their own.

  The Order is very old and has few members. They court danger, since death is only an interruption, and they are often antiquated in manner and liable to delusion. The [Spartacans](order:spartacans) broke away from them.
