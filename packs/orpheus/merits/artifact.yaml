name: Artifact
type: merit
icon: gem-pendant
description: |
  An object of ghostly substance has attached itself to you and keeps turning up. This Merit runs from two dots to five; settle what the object does with the GM.

  |Dots|Artifact|
  |-|-|
  |2|Minor: the ghost of an ordinary hand weapon, or something comparable|
  |3|Middling: a lucky token, a sanctified sword, consecrated ammunition|
  |4|Strong: several small powers or a single great one|
  |5|Mighty: a talisman renowned or dreaded around the world|
system:
  minLevel: 2
  level: 2
  maxLevel: 5
  steps:
    use: { order: 1, label: Use the artifact }
  results:
    minor: { step: use, on: [level-2], text: "A minor artifact, on a par with a ghostly hand weapon." }
    middling: { step: use, on: [level-3], text: "A middling artifact, with one modest power." }
    strong: { step: use, on: [level-4], text: "A strong artifact, with several small powers or a great one." }
    mighty: { step: use, on: [level-5], text: "A mighty artifact, known around the world." }
