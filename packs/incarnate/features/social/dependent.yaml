name: Dependent
type: feature
icon: cherish
description: |
  Someone cannot manage without your regular care, perhaps a young child or a frail relative. Looking after them takes both your time and your means, and the GM may have their needs call you away or limit what you can do.
system:
  category: social
  cost: -20
  subject: text
  subjectLabel: Who depends on you
  repeatable: true
  narrative: true
