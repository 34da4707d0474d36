name: Demolitions
type: skill
icon: dynamite
description: |
  You know how much explosive a job needs and where to put it, be it a stick of dynamite or a shaped block of plastic. Make a check to set a charge that goes off when you intend and brings down only what you chose.
system:
  limit: intelligence
