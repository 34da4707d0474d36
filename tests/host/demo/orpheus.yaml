actors:
  - name: Wren Calloway
    type: spook
    player: player1
    icon: banshee
    system:
      concept: Night-line counsellor who never hung up
      virtue: Charity
      vice: Pride
      echo: 2
      attributes:
        {
          intelligence: 1,
          wits: 3,
          resolve: 3,
          strength: 1,
          dexterity: 3,
          stamina: 2,
          presence: 2,
          manipulation: 3,
          composure: 4,
        }
      skills:
        {
          academics: 2,
          investigation: 2,
          medicine: 1,
          occult: 2,
          athletics: 1,
          drive: 1,
          stealth: 2,
          empathy: 4,
          expression: 2,
          persuasion: 3,
          subterfuge: 2,
        }
    items:
      shade/banshee: {}
      lament/spirit: {}
      horror/wail: {}
      stain/dread-gaze: {}
      stain/chameleon-skin: {}
      stain/dagger-tongue: {}
      merit/veil: { level: 2 }
      merit/visage: { level: 2 }
    own:
      - { name: Grief, type: orpheus-specialty, icon: forebode, system: { skill: empathy } }
      - { name: Find the last caller, type: orpheus-tether, icon: spirit }
      - { name: Tell her sister the truth, type: orpheus-tether, icon: spirit }
      - { name: Keep the night line open, type: orpheus-tether, icon: spirit }
  - name: Ossie Marchetti
    type: spook
    player: player2
    icon: poltergeist
    system:
      concept: Demolition foreman, on ice by contract
      virtue: Fortitude
      vice: Wrath
      attributes:
        {
          intelligence: 2,
          wits: 2,
          resolve: 3,
          strength: 4,
          dexterity: 2,
          stamina: 3,
          presence: 2,
          manipulation: 1,
          composure: 3,
        }
      skills:
        {
          crafts: 3,
          investigation: 1,
          science: 3,
          athletics: 3,
          brawl: 3,
          drive: 2,
          firearms: 1,
          weaponry: 2,
          intimidation: 3,
          streetwise: 1,
        }
    items:
      shade/poltergeist: {}
      lament/sleeper: {}
      horror/helter-skelter: {}
      stain/brutish: {}
      stain/ghostly-armor: { level: 2 }
      merit/shield: { level: 3 }
    effects:
      - { name: Projected, system: { state: { marker: projected } } }
  - name: The Lodger
    type: spook
    icon: bedlam
    system:
      nature: spectre
      concept: It was in the house before the house was
      attributes:
        {
          intelligence: 2,
          wits: 3,
          resolve: 3,
          strength: 3,
          dexterity: 2,
          stamina: 3,
          presence: 3,
          manipulation: 2,
          composure: 3,
        }
      skills: { brawl: 3, stealth: 3, intimidation: 3 }
    items:
      horror/bedlam: {}
      stain/sharks-appetite: {}
  - name: Night porter
    type: living
    icon: detective-license
    system:
      concept: Has stopped looking at the third-floor camera
      attributes:
        {
          intelligence: 2,
          wits: 2,
          resolve: 2,
          strength: 2,
          dexterity: 2,
          stamina: 2,
          presence: 2,
          manipulation: 2,
          composure: 2,
        }
      skills: { firearms: 2, investigation: 1 }
    own:
      - { name: Revolver, type: orpheus-weapon, icon: reaching-gauze, system: { skill: firearms, bonus: 2 } }
tokens:
  - { name: Wren Calloway }
  - { name: Ossie Marchetti }
  - { name: Spectre, actor: The Lodger }
  - { name: Porter, actor: Night porter }
