name: Censor
type: template
icon: silence
description: |
  People fear what they cannot understand, and you do not mean to be on the receiving end. Your safety lies in nobody learning what you are; even another Incarnate may be one confidant too many.

  So you tidy away the evidence. When a story about Incarnates seems likely to reach the public, you are the one who sees that it does not.
