name: Physiotherapy
type: skill
icon: knee-bandage
description: |
  You treat the hurt and the ill through movement, massage and other hands-on methods. The GM calls for a check when you ease a damaged back or bring a patient to walk again.
system:
  limit: intelligence
