name: Photographic Memory
type: feature
icon: photo-camera
description: |
  **Requires** Intelligence 50.

  Almost nothing you see or hear is lost. Make an Intelligence check to call an event back to mind. A Basic success gives you an accurate memory of it; on Good or better, every detail is sharp.
system:
  category: mental
  cost: 30
