name: Anachronism
type: feature
icon: sundial
description: |
  So much of you belongs to other centuries that the machines and manners of this one bewilder you. You take −15 on checks for any strictly modern task. That covers most uses of [Biology](skill:biology), [Chemistry](skill:chemistry), [Computer](skill:computer), [Drive](skill:drive), [Firearms](skill:firearms), [Medicine](skill:medicine), [Physics](skill:physics), [Pilot](skill:pilot) and Skills like them.

  You cannot also have [Modern Incarnation](feature:modern-incarnation) or [Technophile](feature:technophile).
system:
  category: incarnate
  cost: -30
  rules:
    modern:
      { kind: check, targets: [biology, chemistry, computer, drive, firearms, medicine, physics, pilot], value: -15 }
    timeless:
      {
        kind: check,
        targets: [biology, chemistry, computer, drive, firearms, medicine, physics, pilot],
        value: 15,
        situation: Nothing modern about the task,
      }
    baffled:
      {
        kind: check,
        targets: [skills, untrained, intelligence, charisma],
        except: [biology, chemistry, computer, drive, firearms, medicine, physics, pilot],
        value: -15,
        situation: Strictly modern task,
      }
    excludes: { kind: exclude, targets: [modern-incarnation, technophile] }
