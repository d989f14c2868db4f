name: Town
rooms:
  1: { name: Square, exits: { down: 10, east: 20 } }
