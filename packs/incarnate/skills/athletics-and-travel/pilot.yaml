name: Pilot
type: skill
icon: plane-pilot
description: |
  Choose one class of vehicle, such as boats, helicopters, jets or tanks; each further class is a separate Skill. Make a check to handle that kind of craft when weather, damage or pursuit puts you to the test. For cars, either Pilot (car) or [Drive](skill:drive) serves.
system:
  limit: agility
  specialised: true
