name: Contortionist
type: feature
icon: contortionist
description: |
  Your joints bend further than seems right, letting you wriggle out of ropes and through gaps that would stop anyone else. Add +10 to [Acrobatics](skill:acrobatics), to [Escapology](skill:escapology) and to any other check where being so supple helps.
system:
  category: physical
  cost: 25
  rules:
    joints: { kind: check, targets: [acrobatics, escapology], value: 10 }
    supple:
      {
        kind: check,
        targets: [agility, agility-skills, climbing],
        except: [acrobatics, escapology],
        value: 10,
        situation: Being supple helps,
      }
