name: Past Imperfect
type: feature
icon: broken-tablet
description: |
  Your past lives blur into one another.

  - When you Inquire, there is a 50% chance that the answer is somehow wrong.
  - When you channel, and the past life's Will check for possession is a Fail or a Botch, you receive a different trait from the one you reached for.
system:
  category: incarnate
  cost: -60
  rules:
    muddled: { kind: behaviour, behaviour: muddled }
