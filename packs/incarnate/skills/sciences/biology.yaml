name: Biology
type: skill
icon: microscope
description: |
  You understand living things, animals included, and the processes that keep them alive. The GM calls for a check when you classify a specimen, examine a tissue sample or explain how an organism survives.
system:
  limit: intelligence
