name: Reverent
type: template
icon: hand-of-god
description: |
  What others call reincarnation, you understand as grace. God, or another power of the spirit, singled you out, and everything that you can do flows from your faith.

  Such gifts are given for a sacred purpose. You spend them in the service of your religion, winning it hearers and advancing its cause.
