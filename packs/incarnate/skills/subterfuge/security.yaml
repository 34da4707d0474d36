name: Security
type: skill
icon: cctv-camera
description: |
  You can fit and run alarms, cameras and access controls, and so you know their blind spots. The GM calls for a check when you protect a building or try to get through its screening undetected.
system:
  limit: intelligence
