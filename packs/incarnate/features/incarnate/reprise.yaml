name: Reprise
type: feature
icon: ouroboros
description: |
  Sometimes the present falls into step with something you have lived before, and you know each beat before it comes. Once a session you may make a Channel check. If you succeed, you gain +20 on all checks for actions for the next hour, except Channel checks. Thema checks are not actions and gain nothing.

  The check draws on no particular past life, so it takes no modifier for a life's Will, brings no Yoke and risks no possession. It can still cause an Epiphany or a Surge. A Reprise does not count towards your limit of channelled traits.
system:
  category: incarnate
  cost: 50
  rules:
    reprise:
      {
        kind: activation,
        targets: [channel],
        lasts: 3600,
        uses: 1,
        situation: Enter a Reprise,
        success: You have lived this hour before.,
        failure: The moment stays unfamiliar.,
      }
    foreknown: { kind: check, targets: [all], except: [channel], value: 20, during: reprise }
