name: Torture
type: skill
icon: manacles
description: |
  You know how to cause suffering, of body or mind, by deliberate method. The GM calls for a check when you use it on a victim, whether to force out an answer or for the pain alone.
system:
  limit: will
