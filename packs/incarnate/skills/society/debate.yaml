name: Debate
type: skill
icon: public-speaker
description: |
  You gather the facts on a question and marshal them into a case. Make a check when you try to carry a point by reasoning, before an opponent, a committee or a crowd.
system:
  limit: intelligence
