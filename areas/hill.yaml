# A dungeon: moonkeep.yaml names it under the plug-in "dungeons", so each group has a copy. See docs/instances.md.
name: Under the Ring
vnums: [10700, 10799]
levels: [6, 9]

rooms:
  10700:
    name: The Stair of Roots
    description: >
      Roots wind down from the mushroom ring, worn smooth by very small feet. Many have gone under this hill,
      and no two parties have ever met here. The folk who keep it like to give each its own welcome.
    sector: underground
    flags: [nomob, noastral]
    exits: { north: 10701, up: 10509 }

  10701:
    name: The Cloakroom
    description: >
      Pegs line the earth walls, and on each hangs something that a guest did not stay sober enough to reclaim.
      Music comes from the north, and a smell of hot wax from the east.
    sector: underground
    flags: [noastral]
    exits: { north: 10703, east: 10702, south: 10700 }

  10702:
    name: The Candle Kitchen
    description: >
      Every stub that has gone missing from the wood is here, sorted by flavour. A pot of them is melting over
      a fire of pine needles.
    sector: underground
    flags: [noastral]
    exits: { west: 10701 }

  10703:
    name: The Dancing Floor
    description: >
      The floor is a single slice of oak, and the dancers have worn a groove in it along the ring of one good
      summer. A door of bark is set in the north wall, and a burrow leads west.
    sector: underground
    flags: [noastral]
    exits:
      north: { to: 10705, door: locked, key: 10700, keywords: door bark }
      south: 10701
      west: 10704

  10704:
    name: The Steward's Burrow
    description: >
      Tally sticks are stacked to the roof. Each records a favour that someone accepted down here without asking
      the price.
    sector: underground
    flags: [noastral]
    exits: { east: 10703 }

  10705:
    name: The Hall of Borrowed Light
    description: >
      It is noon in here, and has been for a year. All the light comes from one iron lantern over the throne, and
      nothing in the hall has a shadow.
    sector: underground
    flags: [noastral]
    exits:
      south: { to: 10703, door: locked, key: 10700, keywords: door bark }

mobs:
  10700:
    keywords: reveller sprite
    short: a tireless reveller
    long: A reveller spins past, a year into the same dance.
    description: Its shoes wore out in the spring. It has been too polite to mention it.
    level: 6
    flags: [sentinel, noassist]
    attack: sting
    gold: 15

  10701:
    keywords: cook toad
    short: the toad cook
    long: A toad in an apron is tasting the wax.
    description: It thinks that the batch could do with more wick.
    level: 7
    flags: [sentinel, noassist]
    attack: slap
    gold: 25

  10702:
    keywords: steward mole
    short: the mole steward
    long: The mole steward is cutting a fresh notch, and it looks like yours.
    description: He cannot see you, but he knows to the penny what you owe. A thorn hangs from his belt.
    level: 7
    sex: male
    flags: [sentinel]
    attack: claw
    gold: 40

  10703:
    keywords: king thistle
    short: the Thistle King
    long: The Thistle King lolls on his throne, basking.
    description: He took the lantern so that the evening need never end, and is too proud to say that he is tired.
    level: 10
    sex: male
    flags: [sentinel]
    hit: 1d20+290
    attack: pierce
    gold: 150

objects:
  10700:
    keywords: key thorn
    short: a thorn key
    long: A thorn, notched like a key, lies here.
    type: key

  10701:
    keywords: crown thistledown
    short: a crown of thistledown
    type: armor
    level: 8
    wear: [head]
    modifiers: { lck: 1, max_mana: 10 }
    cost: 220

  10702:
    keywords: slippers dancing
    short: a pair of dancing slippers
    description: They are the only pair under the hill with any sole left.
    type: armor
    level: 8
    wear: [feet]
    modifiers: { dex: 1, max_move: 20 }
    cost: 300

resets:
  - { mob: 10700, room: 10701 }
  - { mob: 10700, room: 10703, count: 3 }
  - { mob: 10701, room: 10702, carries: [{ object: 10510, chance: 50 }] }
  - { mob: 10702, room: 10704, carries: [10700] }
  - { mob: 10703, room: 10705, wears: { head: 10701 }, carries: [{ object: 10702, chance: 20 }] }
