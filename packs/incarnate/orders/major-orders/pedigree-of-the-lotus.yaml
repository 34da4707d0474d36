name: Pedigree of the Lotus
type: order
icon: lotus-flower
description: |
  The Pedigree ranks everyone, its own members included, by descent. Nobility, whether of this birth or an earlier one, is what entitles a person to be an Incarnate; commoners are thought to lack the character to handle the gift. Scions are frank about their elitism and see nothing in it to excuse. Their Style covers etiquette as well as dress, and their Appraise runs to antiques.

  **Origin.** Incarnates of the Austro-Hungarian aristocracy established it in Vienna in 1845. It soon crossed Europe, and then the seas.

  **Where.** Its senior lineages are seated in Glasgow, Halifax, London, Madrid, Monaco and Vienna. Outside the monarchies of Europe it amounts to a few enclaves of gentry in Africa, the Americas and Asia.

  **Who joins.** The well born, and those who once were. Unusually often, a Scion's past lives turn out to be their own blood ancestors, especially titled ones.
system:
  nicknames: Aristos, Scions
  symbol: Lotus flower
  skills:
    - style
    - heraldry
    - history
    - appraise
  features:
    - famous-incarnation
    - intolerance
    - wealth
    - title
    - influence
  allies:
    - canonic-ensemble
  opponents:
    - folk-of-the-tree
