name: Compulsion
type: feature
icon: cycle
description: |
  Some act, such as counting steps or testing locks, insists on being repeated. You must carry it out often; the GM decides how often. Once a day, you can try a Will check to hold off for a short while. Only psychiatric treatment can free you of it.
system:
  category: mental
  cost: -15
  subject: text
  subjectLabel: What you must do
  repeatable: true
  rules:
    resist:
      {
        kind: offer,
        targets: [will],
        situation: Resist the urge,
        uses: 1,
        lasts: 86400,
        success: You hold off for a short while.,
        failure: You have to do it.,
      }
