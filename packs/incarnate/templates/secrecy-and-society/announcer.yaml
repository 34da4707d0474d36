name: Announcer
type: template
icon: megaphone
description: |
  Reincarnation is real, and keeping quiet about it helps nobody. You publish, lecture and take any interview offered, convinced that life would be better all round if people knew what you are.

  Expect the public to write you off as a crank, and some of your own kind to wish that you would stop.
