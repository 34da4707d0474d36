name: Photography
type: skill
icon: photo-camera
description: |
  You shoot to a professional standard and can process your own negatives. The GM calls for a check when you have one chance at the picture, the light is poor or an old roll needs careful developing.
system:
  limit: intelligence
