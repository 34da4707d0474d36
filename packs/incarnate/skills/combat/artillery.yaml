name: Artillery
type: skill
icon: field-gun
description: |
  You lay and fire the heavy weapons of war, emplaced or mobile, from cannon to missiles and torpedoes. The GM calls for a check when a shot has to land on its mark, and may penalise it for range and visibility.
system:
  limit: intelligence
