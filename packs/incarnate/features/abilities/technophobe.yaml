name: Technophobe
type: feature
icon: unplugged
description: |
  Machinery baffles you. Take −20 whenever a check turns on working or understanding a mechanical, electrical or electronic device.

  Skills such as [Computer](skill:computer), [Electronics](skill:electronics) and [Mechanic](skill:mechanic) always suffer the penalty. Others, such as [Photography](skill:photography) and [Research](skill:research), suffer it when the task relies on such equipment. Firearms are exempt, as is anything simple enough to work at the press of a button.
system:
  category: abilities
  cost: -40
  rules:
    machines: { kind: check, targets: [computer, electronics, mechanic, mechanical-engineer], value: -20 }
    device:
      {
        kind: check,
        targets: [attributes, skills],
        except: [computer, electronics, mechanic, mechanical-engineer, firearms],
        value: -20,
        situation: Depends on a complex device,
      }
