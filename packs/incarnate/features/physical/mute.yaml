name: Mute
type: feature
icon: mute
description: |
  You cannot speak, or cannot shape sounds into words. Signing and writing are open to you if you know how.

  Think before you choose this Feature: playing it well takes patience and skill.
system:
  category: physical
  cost: -60
  narrative: true
