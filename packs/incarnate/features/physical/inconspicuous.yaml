name: Inconspicuous
type: feature
icon: invisible-face
description: |
  Eyes slide past you. Checks to pick you out or to identify you take −20.

  Your height, build and hair must all be ordinary, which rules out [Behemoth](feature:behemoth), [Easily Recognizable](feature:easily-recognizable), [Grotesque](feature:grotesque), [Obese](feature:obese), [Short](feature:short), [Tall](feature:tall) and Features like them.
system:
  category: physical
  cost: 20
  rules:
    bland:
      {
        kind: check,
        behaviour: on-others,
        targets: [perception, intelligence, perception-skills, police-procedure, research, security, streetwise],
        value: -20,
        situation: Picking out or identifying them,
      }
    striking: { kind: exclude, targets: [behemoth, easily-recognizable, grotesque, obese, short, tall] }
