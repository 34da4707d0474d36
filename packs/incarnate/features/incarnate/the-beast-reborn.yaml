name: The Beast Reborn
type: feature
icon: werewolf
description: |
  An animal prowls among the human lives of your Thema. Once a session you may call it up with a Channel check. Its Will counts as 50, so it gives no modifier. On a success, for the duration of the Channel:

  - your Strength, Agility, Endurance and Perception ratings each rise by 20;
  - your Intelligence and Charisma ratings each fall by 20;
  - you take −20 on Skill checks that involve modern technology, such as [Computer](skill:computer) and [Firearms](skill:firearms);
  - you tend to shun company, speak in few words and behave like the creature.

  Damage, resistance and maximum hit points follow the changed ratings, but wounds you already have remain.

  The Beast counts as one of your channelled traits. It brings no Yoke and cannot possess you, though the check can cause an Epiphany or a Surge. Dismissing it early takes a Will check, unless you have [Sunder Current](feature:sunder-current).
system:
  category: incarnate
  cost: 40
  rules:
    beast:
      {
        kind: activation,
        targets: [channel],
        behaviour: channelling,
        uses: 1,
        situation: Call up the Beast,
        success: The Beast rises in you.,
        failure: The Beast does not stir.,
      }
    body: { kind: rating, targets: [strength, agility, endurance, perception], value: 20, during: beast }
    mind: { kind: rating, targets: [intelligence, charisma], value: -20, during: beast }
    machines: { kind: check, targets: [computer, drive, electronics, firearms], value: -20, during: beast }
    devices:
      {
        kind: check,
        targets: [skills, untrained],
        except: [computer, drive, electronics, firearms],
        value: -20,
        during: beast,
        situation: Using modern technology,
      }
    dismiss:
      {
        kind: offer,
        targets: [will],
        behaviour: ends,
        during: beast,
        situation: Dismiss the Beast,
        success: The Beast withdraws.,
        failure: The Beast stays.,
      }
