name: Visage
type: merit
icon: mirror-mirror
description: |
  Your gauze looks the way you think it does, and you have learned to think otherwise. For each dot in this Merit (one to five), you can alter one feature, such as the colour of your eyes, or conceal one Stain.

  The disguise holds only while you keep your mind on it, and you can drop it at will. It covers you as a spook, manifested or not, but never a living body. Your Attributes and Vitality stay as they are, so Spectres notice you as readily as ever.
system:
  maxLevel: 5
  steps:
    reshape: { order: 1, label: Change appearance }
  results:
    reshape: { step: reshape, text: "Features altered or Stains concealed: up to {level} in all." }
  rules:
    visage: { kind: rating, targets: [visage], value: 1, perLevel: true }
