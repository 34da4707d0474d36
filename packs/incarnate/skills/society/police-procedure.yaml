name: Police Procedure
type: skill
icon: police-badge
description: |
  You know how a police force runs and how its detectives build a case. Make a check to conduct an inquiry properly, anticipate the investigators' next step or notice that an arrest is irregular.
system:
  limit: intelligence
