name: Way of Zia
type: order
icon: sun
description: |
  The Way of Zia is an Indigenous faith of the Pueblo peoples, widespread among them and seldom open to anyone else. Its Incarnates serve as shamans: they speak with the spirits, and carry forward a design that has been unfolding for thousands of years.

  Initiates reveal almost nothing more, and many outsiders take their silence for the mark of a cult.
