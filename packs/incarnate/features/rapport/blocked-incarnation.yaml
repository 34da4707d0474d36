name: Blocked Incarnation
type: feature
icon: brick-wall
description: |
  You know that one of your past lives is there, but you cannot reach it: you can neither channel it nor Inquire of it. A Surge or a curse may have walled it off, or it may always have been shut to you. It still counts towards your Thema. As an option, the GM may create the life and tell you nothing about it.

  Opening the way normally takes a dangerous quest. Until then, the only Channel check you can make on this life is the one in [Unfetter Lost Soul](ritual:unfetter-lost-soul).

  The same life cannot have [Studious Incarnation](feature:studious-incarnation), [The Bitch is Back](feature:the-bitch-is-back) or [Weak Incarnation](feature:weak-incarnation).

  Rapport is gained or lost in play only for a very good reason in the story.
system:
  category: rapport
  cost: -50
  repeatable: true
  rules:
    blocked: { kind: behaviour, behaviour: blocked }
    excludes: { kind: exclude, targets: [studious-incarnation, the-bitch-is-back, weak-incarnation] }
