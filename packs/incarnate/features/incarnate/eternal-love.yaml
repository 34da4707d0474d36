name: Eternal Love
type: feature
icon: eternal-love
description: |
  A love from one of your past lives has outlasted the grave. The beloved has been born again, and you love them as fiercely as ever. They may not love you back, and may not be an Incarnate or believe a word of your story.

  However things stand between you, you must help them whenever they are in need, and you will hear nothing said against them.

  **Thema:** +10.
system:
  category: incarnate
  subject: text
  subjectLabel: Whom you love
  rules:
    thema: { kind: rating, targets: [thema], value: 10 }
