name: Fanatic
type: feature
icon: burning-passion
description: |
  One cause, whether of faith, politics or society, matters more to you than anything else. Your Charisma checks take −30 with anyone you know to be against it.

  If such a person insults or challenges you openly, make a Will check. On a failure, you lose all control and go for them with words, fists or both.
system:
  category: mental
  cost: -30
  subject: text
  subjectLabel: Your cause
  rules:
    opponents: { kind: check, targets: [charisma], value: -30, situation: Known opponent of your cause }
    temper:
      {
        kind: offer,
        targets: [will],
        situation: Bear a challenge or insult,
        success: You keep control.,
        failure: You go for them with words or fists.,
      }
