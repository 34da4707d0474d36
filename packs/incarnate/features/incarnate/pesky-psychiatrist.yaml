name: Pesky Psychiatrist
type: feature
icon: armchair
description: |
  Your memories of other lives once put you in psychiatric care, by your own choice or at the urging of those close to you. Whether or not you are still a patient, your doctor has not lost interest. They drop in to discuss your "other personalities", generally when you can least afford the interruption.
system:
  category: incarnate
  cost: -20
  narrative: true
