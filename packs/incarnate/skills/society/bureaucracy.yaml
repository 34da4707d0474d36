name: Bureaucracy
type: skill
icon: stamper
description: |
  You understand how institutions behave and can make their procedures work for you. The GM calls for a check when you hurry a permit along, find the official who really decides or bury a request in paperwork.
system:
  limit: intelligence
