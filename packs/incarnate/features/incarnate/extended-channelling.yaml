name: Extended Channelling
type: feature
icon: extra-time
description: |
  What you draw from a past life stays with you far longer than it would with others.

  | Channel check | Usual duration | Your duration |
  | --- | --- | --- |
  | Basic | 1 minute | 1 hour |
  | Good | 1 hour | 1 day |
  | Excellent | 1 day | 1 week |
  | Feat | 1 week | 30 days |

  Each time the duration runs out, a Will check holds the Channel for as long again. Your Channel rating is unchanged, as are the results of a Fail or Botch.
system:
  category: incarnate
  cost: 35
  rules:
    extended: { kind: behaviour, behaviour: extended }
