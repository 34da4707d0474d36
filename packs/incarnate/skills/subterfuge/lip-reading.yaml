name: Lip Reading
type: skill
icon: lips
description: |
  You can follow speech by watching the speaker's face. Make a check when you can see a conversation but cannot hear it, as through a window or across a crowded station.
system:
  limit: perception
