name: Unlucky
type: feature
icon: dice-six-faces-one
description: |
  Misfortune knows where you live. Once a session, the GM may either declare that one of your checks fails automatically or visit on you some nasty turn of events that involves no check at all.

  This can strike when your life is at stake, so think hard before you take it.
system:
  category: supernatural
  cost: -75
  rules:
    jinx: { kind: behaviour, behaviour: jinx, uses: 1 }
    mishap: { kind: activation, situation: Misfortune strikes, uses: 1, success: The GM says what goes wrong. }
