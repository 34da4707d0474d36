name: Beloved
type: template
icon: eternal-love
description: |
  Death did not end it. In an earlier life you loved someone, as a partner or perhaps as close kin, and the feeling has come down to you undimmed.

  If the two of you have met again, what joins you is beyond the reach of years or distance. If you have not, the search comes before everything else, and no price is too high.
