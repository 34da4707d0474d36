name: Historian
type: template
icon: scroll-quill
description: |
  Your earlier selves left things behind: a task half done, a hoard still buried, a painting that vanished. You make it your business to find what remains of them and see it settled.

  To remember other centuries is, in your eyes, a privilege. Nobody who has only read about the past can know it as you do.
