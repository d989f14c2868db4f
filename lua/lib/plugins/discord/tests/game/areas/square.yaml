name: Square
rooms:
  1: { name: The Square }
