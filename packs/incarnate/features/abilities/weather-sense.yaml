name: Weather Sense
type: feature
icon: sun-cloud
description: |
  You feel the sky changing before it shows. Pass a Perception check to know roughly what the local weather will do over the coming 24 hours. Indoors, the check is at −30.

  When freak or violent weather is on its way, the GM gives you a Perception check to sense it with at least 15 minutes to spare.
system:
  category: abilities
  cost: 15
  rules:
    outdoors:
      {
        kind: offer,
        targets: [perception],
        situation: Read the weather,
        success: You know roughly what the next 24 hours will bring.,
        failure: The sky tells you nothing.,
      }
    indoors:
      {
        kind: offer,
        targets: [perception],
        value: -30,
        situation: Read the weather from indoors,
        success: You know roughly what the next 24 hours will bring.,
        failure: The sky tells you nothing.,
      }
    warning:
      {
        kind: offer,
        targets: [perception],
        situation: Sense freak weather,
        success: You have at least 15 minutes of warning.,
        failure: You feel nothing unusual.,
      }
