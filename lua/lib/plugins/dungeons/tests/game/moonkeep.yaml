start_room: 1
plugins:
  dungeons:
    areas:
      crypt.yaml: { boss: 10, lockout_hours: 2 }
      maze.yaml: {}
