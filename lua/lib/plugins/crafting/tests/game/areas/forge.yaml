name: Forge
rooms:
  1: { name: The Forge, exits: { north: 2 } }
  2: { name: The Street, exits: { south: 1 } }
objects:
  1: { keywords: knife, short: a knife, type: weapon, wear: [wield] }
  2: { keywords: ore, short: a lump of ore }
