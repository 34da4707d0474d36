name: Animal Handling
type: skill
icon: sitting-dog
description: |
  You understand animals and have experience of breeding, rearing and training them. Make a check to teach a dog a new task, judge a beast's temper or pick the best stock from a herd.
system:
  limit: intelligence
