name: Detective License
type: merit
icon: id-card
description: |
  You took the training, and Orpheus pulled strings to spare you the long apprenticeship and the clean record that a private investigator normally needs.

  For two dots, you can conduct inquiries openly and lawfully, and get at information for a case or for research.
system:
  minLevel: 2
  level: 2
  maxLevel: 2
  steps:
    show: { order: 1, label: Show the license }
  results:
    show: { step: show, text: "Can investigate openly and lawfully, and get at information for a case." }
