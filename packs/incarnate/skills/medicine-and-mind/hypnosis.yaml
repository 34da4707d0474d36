name: Hypnosis
type: skill
icon: pendulum-swing
description: |
  You lead a subject into a trance, where you can plant a suggestion or bring a buried memory to light. The GM calls for a check whenever you attempt either, and several Rituals require one too.
system:
  limit: will
