name: Moonkeep
levels: [1, 3]
reset_minutes: 2

rooms:
  10300:
    name: The Moon Gate
    description: >
      You stand under an arch of white stone that still holds a little of last night's moonlight. Travellers
      come through it with empty hands and no memory of the road. A courtyard opens to the north.
    flags: [safe, nomob]
    exits: { north: 10301 }

  10301:
    name: The Courtyard
    description: >
      Worn flagstones slope towards a fountain in the middle of the keep. The Warden's hall stands to the north,
      with its doors wedged open, and wet steps go down beside the wall.
    sector: city
    exits: { north: 10329, south: 10300, down: 10335 }

  10329:
    name: The Warden's Hall
    description: >
      Notices cover the walls of this long room, the newest pinned over the oldest. Each is a job that nobody
      has yet had time for.
    flags: [safe]
    exits: { south: 10301 }

  10335:
    name: The Cistern
    description: >
      The keep's drinking water lies here, black and still between mossy pillars. Shed skins float along the
      edge. Steps lead back up to the courtyard.
    exits: { up: 10301 }

mobs:
  10306:
    keywords: naga young
    short: a young naga
    long: A young naga lies coiled in the shallows.
    description: It is as long as a man is tall, and most of that is appetite.
    flags: [sentinel, noassist]
    hit: 1d3+6
    damage: 1d2
    attack: bite
    gold: 3

  10338:
    keywords: warden
    short: the Warden
    long: The Warden stands here, frowning at a list of tasks.
    description: Her grey coat is all pockets, and every pocket holds a list.
    level: 30
    sex: female
    flags: [sentinel, pacifist]

objects:
  10301:
    keywords: fountain
    short: the fountain
    long: A fountain murmurs in a basin shaped like the crescent moon.
    type: fountain
    flags: [notake]

  21021:
    keywords: bread loaf
    short: a loaf of bread
    long: A loaf of bread lies here.
    type: food
    hours: 24
    cost: 4

resets:
  - { mob: 10338, room: 10329 }
  - { mob: 10306, room: 10335, count: 5 }
  - { object: 10301, room: 10301 }
