name: Fugitive
type: feature
icon: wanted-reward
description: |
  You are on the run. Most often the pursuer is the law and the cause a serious crime, but any organisation with a reason to want you will do. The GM keeps the threat of capture close wherever you go.
system:
  category: social
  cost: -35
  subject: text
  subjectLabel: Who hunts you
  narrative: true
