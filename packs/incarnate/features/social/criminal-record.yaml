name: Criminal Record
type: feature
icon: convict
description: |
  You were found guilty of at least one serious crime and have been punished for it, but the record does not let go. You may be on probation or answer to a parole officer, and if the case made the news, people remember.

  The value depends on how grave the crime was and how long ago you served your sentence.
system:
  category: social
  pricing: points
  cost: -1
  minLevel: 10
  maxLevel: 50
  subject: text
  subjectLabel: Your conviction
  narrative: true
