name: Linguistics
type: skill
icon: wax-tablet
description: |
  You study how languages are built, how they sound and how they change. The GM calls for a check when you place an accent or puzzle out the grammar of an unknown text; holding a conversation takes [Language](skill:language).
system:
  limit: intelligence
