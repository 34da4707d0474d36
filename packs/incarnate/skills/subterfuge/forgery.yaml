name: Forgery
type: skill
icon: passport
description: |
  You make false things that pass for real: papers, banknotes, even paintings. Make a check when you produce the fake; someone skilled in [Appraise](skill:appraise) may later see through it.
system:
  limit: intelligence
