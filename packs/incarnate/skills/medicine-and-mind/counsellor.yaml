name: Counsellor
type: skill
icon: conversation
description: |
  You are trained to help people through trouble in their homes, lives and relationships, as a social worker or adviser. Make a check to get an estranged couple talking or to guide a struggling family towards help.
system:
  limit: charisma
