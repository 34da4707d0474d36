name: Law
type: skill
icon: gavel
description: |
  You know the courts and how to work within them. Make a check to prosecute or defend an accused person, draft a binding agreement or advise on where someone stands legally.
system:
  limit: intelligence
