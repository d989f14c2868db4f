name: Post Office
rooms:
  1: { name: The Counter, exits: { south: 2 } }
  2: { name: The Street, exits: { north: 1 } }
mobs:
  1: { keywords: clerk, short: the clerk, flags: [sentinel] }
objects:
  1: { keywords: ring, short: a ring, type: treasure }
  2: { keywords: idol, short: an idol, flags: [nodrop] }
  3: { keywords: anvil, short: an anvil, weight: 5000 }
resets:
  - { mob: 1, room: 1 }
