name: Twisted Worldview
type: feature
icon: maze-cornea
description: |
  You take for granted something that nearly everyone else finds bizarre: that mirrors keep what they see, perhaps. Once a person has heard your views, your Charisma checks with them take −10.
system:
  category: mental
  cost: -15
  subject: text
  subjectLabel: What you believe
  rules:
    views: { kind: check, targets: [charisma], value: -10, situation: They have heard your views }
