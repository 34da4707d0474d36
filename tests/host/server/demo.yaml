# The demo world. An item is `kind/slug`, with a rating or the stored values that differ from the compendium's.
actors:
  - name: Imogen Okafor
    type: incarnate
    player: player1
    icon: historian
    system:
      concept: Museum conservator who remembers making the exhibits
      attributes: { strength: 40, agility: 55, endurance: 50, perception: 70, intelligence: 80, charisma: 55, will: 65 }
      channel: 65
      description: <p>A quiet woman with ink on her cuffs, who looks at old things as if they owed her a letter.</p>
      biography: <p>Imogen was cleaning a Persian astrolabe when she found her own maker's mark inside it.</p>
      gmNotes: <p>The astrolabe is one of a pair. The Ouroborans hold the other.</p>
    items:
      skill/appraise: 70
      skill/archaeology: 60
      skill/art-history: 75
      skill/chemistry: 45
      skill/computer: 40
      skill/history: 70
      skill/language: { rating: 50, specialisation: Persian }
      skill/meditation: 45
      skill/occult: 50
      skill/research: 65
      skill/stealth: 35
      feature/photographic-memory: {}
      feature/technophile: {}
      feature/shy: {}
      feature/phobia: { level: 2, choice: Deep water }
      ritual/drums-of-dreamtime: {}
      order/vexillary-society: {}
      template/historian: {}
      concordance/knowledge: { role: destiny }
      concordance/indecision: { role: frailty }
      weapon/knife: {}
  - name: Tomás Reyes
    type: incarnate
    player: player2
    icon: steward
    system:
      concept: Night-shift paramedic with a soldier's debts
      attributes: { strength: 65, agility: 70, endurance: 60, perception: 55, intelligence: 65, charisma: 50, will: 55 }
      channel: 55
      description: <p>Enormous, tired and kind.</p>
    items:
      skill/browbeat: 45
      skill/drive: 65
      skill/firearms: 50
      skill/first-aid: 65
      skill/martial-arts: 55
      skill/medicine: 50
      skill/melee: 30
      skill/streetwise: 45
      feature/behemoth: {}
      feature/alertness: {}
      feature/nightmares: {}
      feature/hot-tempered: {}
      ritual/psychic-eviction: {}
      order/austere-order-of-oxen: {}
      template/penitent: {}
      concordance/mercy: { role: destiny }
      concordance/anger: { role: frailty }
      weapon/unarmed-strike: {}
      weapon/pistol: {}
      weapon/sword: {}
      armour/concealed-vest: {}
  - name: Guard
    type: mortal
    icon: security
    system:
      concept: Paid to watch a door
      attributes: { agility: 60 }
    items:
      skill/firearms: 40
      skill/melee: 45
      weapon/pistol: {}
      weapon/club: {}
      armour/combat-jacket: {}
tokens:
  - { name: Imogen Okafor }
  - { name: Tomás Reyes }
  - { name: Guard 1, actor: Guard }
  - { name: Guard 2, actor: Guard }
  - { name: Guard 3, actor: Guard }
journal:
  - name: The sealed gallery
    content: >-
      <p>Slipping past the night guards takes [[/check stealth -20]], and the lock on the case is
      [[/check locksmith]]. Ask for [[/check perception blind]] to see who notices the wire.</p>
      <p>Whoever touches it takes [[/damage 2d6 hazard]]. The first aid kit by the stairs can [[/heal 1d4]].</p>
