name: Archaic Upbringing
type: feature
icon: old-wagon
description: |
  Where you grew up, technology had stopped at the twentieth century or well short of it. Some Skills are closed to you at character creation and cost more if you take them up later.

  | Level | Skills you cannot start with | Later cost |
  | --- | --- | --- |
  | Before 1950 | Those that scarcely existed before that year, such as [Computer](skill:computer) and [Genetics](skill:genetics) | ×1.5 |
  | Pre-industrial | Every scientific or Industrial Age Skill, such as [Biology](skill:biology), [Chemistry](skill:chemistry), [Physics](skill:physics), [Firearms](skill:firearms), [Drive](skill:drive) and [Pilot](skill:pilot) (car) | ×2 |

  The pre-industrial list also takes in [Demolitions](skill:demolitions), [Electronics](skill:electronics), [Film](skill:film), [Forensics](skill:forensics), [Geology](skill:geology), [Gunsmithing](skill:gunsmithing), [Mechanic](skill:mechanic), [Mechanical Engineer](skill:mechanical-engineer), [Meteorology](skill:meteorology), [Parachuting](skill:parachuting), [Photography](skill:photography), [Scuba](skill:scuba), [Welding](skill:welding), and Pilot for anything but a boat.

  Apply this surcharge before any discount, and round each purchase down.
system:
  category: social
  minLevel: 1
  maxLevel: 2
  tiers:
    - { level: 1, label: Before 1950, cost: -25 }
    - { level: 2, label: Pre-industrial, cost: -40 }
  rules:
    unheard-of: { kind: behaviour, behaviour: starting-cap, targets: [computer, genetics], pick: "1" }
    dearer: { kind: price, targets: [computer, genetics], value: 50, pick: "1" }
    undreamt-of:
      {
        kind: behaviour,
        behaviour: starting-cap,
        targets:
          [
            biology,
            chemistry,
            computer,
            demolitions,
            drive,
            electronics,
            film,
            firearms,
            forensics,
            genetics,
            geology,
            gunsmithing,
            mechanic,
            mechanical-engineer,
            meteorology,
            parachuting,
            photography,
            physics,
            pilot,
            scuba,
            welding,
          ],
        except: ["pilot:boat"],
        pick: "2",
      }
    double:
      {
        kind: price,
        targets:
          [
            biology,
            chemistry,
            computer,
            demolitions,
            drive,
            electronics,
            film,
            firearms,
            forensics,
            genetics,
            geology,
            gunsmithing,
            mechanic,
            mechanical-engineer,
            meteorology,
            parachuting,
            photography,
            physics,
            pilot,
            scuba,
            welding,
          ],
        except: ["pilot:boat"],
        value: 100,
        pick: "2",
      }
