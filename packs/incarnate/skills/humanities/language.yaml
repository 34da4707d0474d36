name: Language
type: skill
icon: talk
description: |
  Choose one language besides your mother tongue, which you have for free; each further language is a separate Skill. You speak and understand it, and can read and write it too unless you are [Illiterate](feature:illiterate). Make a check when the talk is fast, the subject difficult or a misunderstanding costly.
system:
  limit: intelligence
  specialised: true
