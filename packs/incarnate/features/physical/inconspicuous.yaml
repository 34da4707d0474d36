name: Inconspicuous
type: feature
icon: invisible-face
description: |
  Eyes slide past you. Checks to pick you out or to identify you take −20.

  Your height, build and hair must all be ordinary, which rules out [Behemoth](feature:behemoth), [Grotesque](feature:grotesque), [Tall](feature:tall) and Features like them.
system:
  category: physical
  cost: 20
