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
