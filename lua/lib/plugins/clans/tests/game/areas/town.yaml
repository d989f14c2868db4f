name: Town
rooms:
  1: { name: The Square, exits: { north: 2, east: 3 } }
  2: { name: The Long Hall, exits: { south: 1 } }
  3: { name: The Shed, exits: { west: 1 } }
objects:
  20: { keywords: banner, short: a banner }
  21: { keywords: idol, short: a cursed idol, flags: [nodrop] }
