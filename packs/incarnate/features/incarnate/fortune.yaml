name: Fortune
type: feature
icon: horseshoe
description: |
  Your Thema leans on the odds for you. Once a session for each level, you may reroll an action's check that came up Fail or Botch, and keep the better result. Declare it as soon as the dice land. You cannot reroll a success, or reroll the same action twice.

  Thema checks are not actions and cannot be rerolled, but you may reroll a Botch on a Channel check before the checks for a Surge begin.

  **Thema:** +5 for each level.
system:
  category: incarnate
  cost: 20
  maxLevel: 5
  rules:
    reroll: { kind: behaviour, behaviour: reroll, uses: 1, perLevel: true }
    thema: { kind: rating, targets: [thema], value: 5, perLevel: true }
