name: Foreboding Shiver
type: feature
icon: worried-eyes
description: |
  Disaster sometimes casts its shadow on you before it arrives, usually by no more than 24 hours. When it does, the GM calls for a Will check. On a success you know that trouble is coming and roughly what sort. On a Feat you learn particulars.

  The warning gives you no special power to prevent the event, though it may give you time to get yourself and those you love clear.
system:
  category: supernatural
  cost: 30
  rules:
    shiver:
      {
        kind: offer,
        targets: [will],
        situation: Heed a foreboding,
        success: "You know what sort of trouble is coming, and on a Feat the particulars.",
        failure: The feeling passes and tells you nothing.,
      }
