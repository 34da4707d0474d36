name: Photographic Memory
type: feature
icon: photo-camera
description: |
  **Requires** Intelligence 50.

  Almost nothing you see or hear is lost. Make an Intelligence check to call an event back to mind. A Basic success gives you an accurate memory of it; on Good or better, every detail is sharp.
system:
  category: mental
  cost: 30
  rules:
    recall:
      {
        kind: offer,
        targets: [intelligence],
        situation: Recall an event,
        success: "You remember it accurately, and on Good or better in every detail.",
        failure: The memory will not come.,
      }
    requires: { kind: require, targets: [intelligence], value: 50 }
