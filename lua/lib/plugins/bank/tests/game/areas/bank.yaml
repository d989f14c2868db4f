name: Bank
rooms:
  1: { name: The Counter, exits: { north: 2 } }
  2: { name: The Street, exits: { south: 1 } }
mobs:
  1: { keywords: banker, short: the banker, flags: [sentinel] }
objects:
  1: { keywords: ring, short: a ring }
  2: { keywords: sack, short: a sack, type: container }
  3: { keywords: idol, short: a cursed idol, flags: [nodrop] }
  4: { keywords: anvil, short: an anvil, weight: 150 }
resets:
  - { mob: 1, room: 1 }
