name: Living Saints Church
type: order
icon: church
description: |
  This congregation sees no clear line between being an Incarnate and being a saint. It venerates any Incarnate it learns of and treats them with special honour, whether or not they share the faith. Some have stayed for the salvation it offers.

  The Church is a recent offshoot of Lutheranism in the American Midwest, still small but gaining members.
