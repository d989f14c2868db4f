name: The Crypt
reset_minutes: 1
rooms:
  10: { name: Stairs, exits: { up: 1 } }
mobs:
  10: { keywords: wight, short: the wight, long: The wight waits., flags: [sentinel] }
  11: { keywords: bat, short: a bat, long: A bat hangs here., flags: [sentinel] }
resets:
  - { mob: 10, room: 10 }
  - { mob: 11, room: 10 }
