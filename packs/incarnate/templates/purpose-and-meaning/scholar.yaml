name: Scholar
type: template
icon: bookshelf
description: |
  Being an Incarnate is not enough for you; you have to know why Incarnates exist, and what living, dying and returning really are. You may look for the answer in a laboratory, a seminary or the works of the philosophers.

  The research is hard going, since hardly anyone accepts that your subject is real. That has never made you able to leave it alone.
