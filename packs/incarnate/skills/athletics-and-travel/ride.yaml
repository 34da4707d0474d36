name: Ride
type: skill
icon: cavalry
description: |
  You are at home in the saddle, on a horse or any other beast that will carry you. The GM calls for a check when you take a fence, gallop over broken ground or try to stay on a frightened mount.
system:
  limit: agility
