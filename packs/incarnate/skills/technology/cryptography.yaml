name: Cryptography
type: skill
icon: encrypted-channel
description: |
  You spot the regularities that betray a code, and know the software that prises one open. The GM calls for a check when you attack an enciphered message or suspect that an innocent text conceals another.
system:
  limit: intelligence
