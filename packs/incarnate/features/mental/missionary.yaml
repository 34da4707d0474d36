name: Missionary
type: feature
icon: prayer
description: |
  You have found a faith, an idea or a way of life, and everyone else must find it too. Few conversations end without your raising it, and given any public platform, you have to use it to win converts.

  Where this grates, the GM may penalise Charisma and related checks: −5 as a rule, and as much as −20.
system:
  category: mental
  cost: -10
  subject: text
  subjectLabel: What you preach
  rules:
    preaching:
      { kind: check, targets: [charisma, charisma-skills], value: -5, situation: Your preaching grates, times: 4 }
