name: Drive
type: skill
icon: steering-wheel
description: |
  You keep control of a car when the road turns dangerous. Everyday journeys need no check, but a pursuit, a skid or a swerve through oncoming traffic does. [Pilot](skill:pilot) (car) serves equally well.
system:
  limit: agility
  sameAs: pilot:car
