name: Auction
rooms:
  1: { name: The Saleroom, exits: { north: 2 } }
  2: { name: The Street, exits: { south: 1 } }
mobs:
  1: { keywords: auctioneer, short: the auctioneer, flags: [sentinel] }
objects:
  1: { keywords: ring, short: a ring }
  2: { keywords: anvil, short: an anvil, weight: 150 }
resets:
  - { mob: 1, room: 1 }
