name: Novice
type: template
icon: new-shoot
description: |
  All this is strange to you still. Most likely the memories began only a short while ago, and on some mornings you half believe that there is another explanation.

  Your story is one of adjustment: finding out what you can do, and rebuilding your picture of the world around what you have turned out to be.
