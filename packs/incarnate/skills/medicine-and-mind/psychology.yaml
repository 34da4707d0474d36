name: Psychology
type: skill
icon: brain
description: |
  You have studied how minds work and how to treat them when they are unwell. Make a check to recognise a disorder, explain a pattern of behaviour or conduct a course of therapy.
system:
  limit: intelligence
