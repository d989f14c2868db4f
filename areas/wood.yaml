name: The Lantern Wood
vnums: [10500, 10599]
levels: [4, 8]
reset_minutes: 5
reset_message: Somewhere among the trees, a lantern goes out.

rooms:
  10500:
    name: Under the Eaves
    description: >
      The daylight turns green. Iron lanterns hang along the path ahead, to guide travellers after dark, but
      most of them are out.
    sector: forest
    flags: [nomob]
    exits: { east: 10501, south: 10524, west: 10423 }

  10501:
    name: The Lantern Path
    description: >
      Each lantern here has been licked clean of wax, and is furred with silver dust. Smoke drifts from a
      clearing to the north.
    sector: forest
    exits: { north: 10502, east: 10503, west: 10500 }

  10502:
    name: The Charcoal Camp
    description: >
      Turf-covered mounds smoulder in a clearing. The lamplighter has made camp among them, since smoke is the
      one thing that the moths dislike.
    sector: forest
    flags: [safe, nomob]
    exits: { north: 10523, south: 10501 }

  10503:
    name: The Three Ways
    description: >
      The path splits around a mossy boulder. Pale wings flicker to the northeast, paw prints lead southeast,
      and an old paved road runs east.
    sector: forest
    exits: { east: 10515, west: 10501, northeast: 10504, southeast: 10510 }

  10504:
    name: Birch Rise
    description: >
      White trunks crowd the slope. Now and then a patch of bark opens its wings and flies away.
    sector: forest
    exits: { north: 10505, southwest: 10503 }

  10505:
    name: The Moth Glade
    description: >
      Night flowers fill the glade, open even at noon. The air is thick with a dust that tastes of candles.
    sector: forest
    exits: { east: 10506, south: 10504, west: 10509 }

  10506:
    name: Silk Hollow
    description: >
      Threads cross the hollow from tree to tree, as thick as bowstrings. Whatever spun them has been living
      well on moths.
    sector: forest
    exits: { north: 10507, west: 10505 }

  10507:
    name: The Webbed Oak
    description: >
      A huge oak stands wrapped from root to crown in grey silk. The strands make a passable ladder, which may
      be the idea.
    sector: forest
    exits: { south: 10506, up: 10508 }

  10508:
    name: The Crown of the Oak
    description: >
      The branches hold a swaying room of silk. Bundles of several sizes hang from its ceiling.
    sector: forest
    flags: [nomob]
    exits: { down: 10507 }

  10509:
    name: The Mushroom Ring
    description: >
      Blue caps grow in a perfect circle, each glowing faintly. The grass inside has been worn flat, as if by
      dancing, and in the middle a stair of roots leads down.
    sector: forest
    exits: { east: 10505, down: 10700 }

  10510:
    name: The Wolf Run
    description: A narrow trail winds through the bracken. The birds have stopped singing.
    sector: forest
    exits: { south: 10511, northwest: 10503 }

  10511:
    name: The Brambles
    description: >
      Thorns arch overhead. Grey fur is caught on those to the east, and black bristles on those to the west.
    sector: forest
    exits: { north: 10510, east: 10512, west: 10514 }

  10512:
    name: The Den Mouth
    description: >
      Bones lie scattered before a hole among the roots of a fallen beech. Warm, rank air rises out of it.
    sector: hills
    exits: { west: 10511, down: 10513 }

  10513:
    name: The Wolves' Den
    description: >
      The roof is low and the floor is deep in shed fur. This would be a bad place to turn your back.
    sector: underground
    flags: [dark, nomob]
    exits: { up: 10512 }

  10514:
    name: The Wallow
    description: >
      The ground has been ploughed into black soup, and the trees are polished to the height of your hip.
    sector: swamp
    exits: { east: 10511 }

  10515:
    name: The Old Toll Road
    description: Roots have heaved up the paving. A new board is nailed to an old milestone.
    sector: forest
    exits: { east: 10516, west: 10503 }
    extras:
      board milestone: >
        It reads: "TOLL AHED. ALL YOU HAVE."

  10516:
    name: The Broken Bridge
    description: >
      Half of the bridge still crosses the stream, and a plank does the work of the other half. A muddy slide
      leads down the bank.
    sector: forest
    exits: { east: 10517, west: 10515, down: 10522 }

  10517:
    name: The Toll Gate
    description: >
      A palisade blocks the road. Its gate was made from a stolen wagon, and still bears the owner's name.
    sector: forest
    flags: [nomob]
    exits:
      east: { to: 10518, door: closed, keywords: gate }
      west: 10516

  10518:
    name: The Bandits' Yard
    description: >
      Opened crates and emptied trunks lie about a fire pit. The old toll house stands to the north, and a
      stable to the south.
    sector: field
    exits:
      north: 10519
      south: 10521
      west: { to: 10517, door: closed, keywords: gate }

  10519:
    name: The Toll House
    description: >
      The tollkeeper's desk has become a throne, with the help of several carpets. Steps lead down to the
      lock-up.
    flags: [nomob]
    exits: { south: 10518, down: 10520 }

  10520:
    name: The Lock-up
    description: >
      This damp cell was built for those who would not pay. Its door has been taken for firewood; the yard
      above does the same job.
    sector: underground
    flags: [nomob]
    exits: { up: 10519 }

  10521:
    name: The Stable
    description: There are no horses. The bandits sleep in the stalls, and have not improved them.
    exits: { north: 10518 }

  10522:
    name: Under the Bridge
    description: >
      The stream runs over green stones. Someone has hidden something in the arch, and has marked the place
      with an arrow so as not to forget.
    sector: forest
    flags: [nomob]
    exits: { up: 10516 }

  10523:
    name: The Hermit's Hut
    description: >
      The hut is a single room, full of jars. For a hermit, its owner keeps a surprising number of chairs.
    flags: [safe, nomob]
    exits: { south: 10502 }

  10524:
    name: The Fern Dell
    description: Ferns uncurl around a spring of clear water. It is a good place to get your breath back.
    sector: forest
    exits: { north: 10500 }

mobs:
  10500:
    keywords: lamplighter
    short: the lamplighter
    long: The lamplighter sits by the fire with his pole across his knees.
    description: >
      He has lit two hundred lanterns every evening for thirty years, and takes the moths personally.
    level: 20
    sex: male
    flags: [sentinel, pacifist]

  10501:
    keywords: hermit trainer
    short: the hermit
    long: The hermit is here, glad of company and willing to help you practice.
    description: She came to the wood for the silence, and has been telling people about it ever since.
    level: 35
    sex: female
    flags: [sentinel, pacifist, practice]
    shop: { buys: [potion, scroll, trash] }

  10502:
    keywords: surveyor prisoner
    short: the surveyor
    long: A surveyor sits in the corner, measuring the cell again.
    description: He was mapping the island when the bandits found a use for his key.
    level: 10
    sex: male
    flags: [sentinel, pacifist]

  10510:
    keywords: moth wax
    short: a wax moth
    long: A wax moth the size of a hawk blunders about.
    description: Its wings are marked with two full moons. It has been looking for the real one.
    level: 5
    flags: [sentinel, noassist]
    attack: slap
    gold: 10
    susceptible: [fire]

  10511:
    keywords: spider silk
    short: a silk spider
    long: A silk spider tests a thread with one foot.
    description: It is grey, neat and patient.
    level: 6
    flags: [sentinel, noassist]
    attack: bite
    gold: 14

  10512:
    keywords: weaver spider old
    short: the Old Weaver
    long: The Old Weaver hangs in the middle of her web.
    description: She has eight eyes, and you have the attention of all of them.
    level: 8
    sex: female
    flags: [sentinel]
    hit: 1d10+110
    attack: bite
    special: poison
    gold: 80

  10513:
    keywords: wolf grey
    short: a grey wolf
    long: A grey wolf watches you from the bracken.
    description: It has been thin and quiet ever since there was no moon in the lake to howl at.
    level: 6
    flags: [sentinel, noassist]
    attack: bite
    gold: 10

  10514:
    keywords: wolf white leader
    short: the white wolf
    long: The white wolf rises to its feet.
    description: It is old, scarred and entirely unafraid.
    level: 8
    flags: [sentinel, aggressive]
    attack: bite
    gold: 50

  10515:
    keywords: boar
    short: a black boar
    long: A black boar is rooting in the mud.
    description: It is a barrel of bad temper, with a knife at each corner of its mouth.
    level: 7
    flags: [sentinel, noassist]
    attack: pierce
    gold: 12

  10516:
    keywords: bandit
    short: a bandit
    long: A bandit lounges here, cleaning his nails with a knife.
    description: He is wearing the best coats of three other people.
    level: 6
    sex: male
    alignment: -400
    flags: [sentinel, noassist]
    gold: 25

  10517:
    keywords: captain bandit
    short: the bandit captain
    long: The bandit captain sits with her boots on the desk.
    description: A silver key hangs around her neck. She looks open to offers.
    level: 8
    sex: female
    alignment: -500
    flags: [sentinel, warrior]
    hit: 1d10+100
    gold: 120

  10518:
    keywords: sprite
    short: a dancing sprite
    long: A sprite whirls around the ring, trailing sparks.
    description: It would be charming if it were not so clearly trying to trip you.
    level: 5
    flags: [sentinel, noassist]
    attack: sting
    gold: 18

objects:
  10500:
    keywords: spring
    short: the spring
    long: A spring bubbles up among the ferns.
    type: fountain
    flags: [notake]

  10501:
    keywords: mushroom blue
    short: a blue mushroom
    long: A blue mushroom glows in the grass.
    type: pill
    flags: [glow]
    spells: [refresh]
    spell_level: 10
    cost: 8

  10502:
    keywords: dust moth
    short: a pinch of moth dust
    flags: [glow]
    cost: 3

  10503:
    keywords: pole lamplighter
    short: a lamplighter's pole
    type: weapon
    level: 7
    wear: [wield]
    attack: pound
    weight: 4
    flags: [glow]
    cost: 180

  10504:
    keywords: sleeves silk
    short: a pair of spider-silk sleeves
    type: armor
    level: 8
    wear: [arms]
    modifiers: { dex: 1 }
    cost: 200

  10505:
    keywords: pelt white
    short: a white wolf pelt
    type: armor
    level: 8
    wear: [about]
    weight: 4
    modifiers: { con: 1 }
    cost: 200

  10506:
    keywords: sabre
    short: a notched sabre
    type: weapon
    level: 8
    wear: [wield]
    attack: slash
    weight: 4
    cost: 220

  10507:
    keywords: coat mail
    short: a coat of borrowed mail
    type: armor
    level: 8
    wear: [body]
    weight: 12
    cost: 240

  10508:
    keywords: box tin
    short: a tin box
    long: A tin box is tucked into the arch.
    type: container
    flags: [notake]
    capacity: 20
    lid: closed

  10509:
    keywords: coins gold
    short: a handful of coins
    type: money
    coins: 40

  10510:
    keywords: potion amber
    short: an amber potion
    type: potion
    spells: [cure critical]
    spell_level: 12
    cost: 60

  10511:
    keywords: stiletto dagger
    short: a slim stiletto
    type: weapon
    level: 7
    wear: [wield]
    attack: stab
    modifiers: { hitroll: 1 }
    cost: 180

  10550:
    keywords: key silver
    short: a silver key
    long: A silver key lies here.
    description: Its bow is a crescent moon.
    type: key

resets:
  - { mob: 10500, room: 10502 }
  - { mob: 10501, room: 10523, carries: [10320, 10321, 10510] }
  - { mob: 10502, room: 10520 }
  - { object: 10500, room: 10524 }
  - { object: 10501, room: 10509, count: 3 }
  - { object: 10508, room: 10522, contains: [10509, 10511] }

  # Moths and spiders
  - { mob: 10510, room: 10504, count: 2 }
  - { mob: 10510, room: 10505, count: 5 }
  - { mob: 10518, room: 10509, count: 2 }
  - { mob: 10511, room: 10506, count: 3 }
  - { mob: 10511, room: 10507 }
  - { mob: 10512, room: 10508, carries: [10504] }

  # Wolves and boars
  - { mob: 10513, room: 10510, count: 2 }
  - { mob: 10513, room: 10512, count: 3 }
  - { mob: 10514, room: 10513, carries: [10505] }
  - { mob: 10515, room: 10514, count: 2 }

  # Bandits
  - { mob: 10516, room: 10517 }
  - { mob: 10516, room: 10518, count: 2 }
  - { mob: 10516, room: 10521, count: 3 }
  - { mob: 10517, room: 10519, wears: { wield: 10506, body: 10507 }, carries: [10550] }
