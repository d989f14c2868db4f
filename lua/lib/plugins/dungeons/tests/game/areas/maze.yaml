name: The Maze
rooms:
  20: { name: Hedges, exits: { west: 1 } }
