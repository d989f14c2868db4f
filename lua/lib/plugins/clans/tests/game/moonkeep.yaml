start_room: 1
plugins:
  clans: { halls: [2], fee: 100, least_level: 2, most_members: 4 }
