name: Tallow Reach
vnums: [10400, 10499]
levels: [2, 5]
reset_minutes: 4

rooms:
  10400:
    name: The Causeway
    description: >
      A road of great flat stones crosses the lake, barely a hand above the water. The keep rises to the west,
      and its reflection hangs beneath it.
    sector: city
    flags: [nomob]
    exits: { east: 10401, west: 10310 }

  10401:
    name: The Causeway's End
    description: >
      The stones give way to a cart track between two leaning willows. The village green is just to the east.
      Paths follow the shore both ways.
    sector: city
    exits: { north: 10425, east: 10402, south: 10424, west: 10400 }

  10402:
    name: Tallow Reach Green
    description: >
      Cottages stand around a patch of goose-cropped grass. The Wet Lantern inn is to the north, a lane drops
      south to the mill, and the road goes on east.
    sector: city
    exits: { north: 10403, east: 10408, south: 10405, west: 10401 }

  10403:
    name: The Wet Lantern
    description: >
      The inn is named for the night on which the lake came in at the door. The high-water mark is kept
      freshly painted, a little higher each year.
    flags: [safe, nomob]
    exits: { south: 10402, up: 10404 }

  10404:
    name: The Inn's Loft
    description: >
      Straw mattresses lie under the slope of the thatch. The warmth and the talk both rise through the
      floorboards.
    flags: [safe, nomob]
    exits: { down: 10403 }

  10405:
    name: Mill Lane
    description: >
      The lane runs between hedges white with flour. From the south comes the slow knock of a mill wheel.
    sector: city
    exits: { north: 10402, south: 10406 }

  10406:
    name: The Mill
    description: >
      The stones turn, the floor shakes, and everyone who works here shouts even at home. A ladder leads up to
      the grain loft.
    flags: [nomob]
    exits: { north: 10405, up: 10407 }

  10407:
    name: The Grain Loft
    description: >
      Sacks are stacked to the rafters, and most of them leak. Daylight comes in by a hole in the gable, as do
      the thieves.
    exits: { down: 10406 }

  10408:
    name: The East Road
    description: >
      The last cottages straggle along the road. Bees cross it from a garden to the north, and a painted cart
      has pulled up on the verge to the south.
    sector: city
    exits: { north: 10409, east: 10411, south: 10410, west: 10402 }

  10409:
    name: The Bee Garden
    description: >
      Straw hives stand among lavender and borage. All the wax for the lanterns in the wood starts here.
    sector: field
    flags: [nomob]
    exits: { south: 10408 }

  10410:
    name: The Pedlar's Cart
    description: >
      The side of the cart lets down to make a counter. Its wheels have sunk so far into the verge that
      primroses grow between the spokes.
    sector: city
    flags: [safe, nomob]
    exits: { north: 10408 }

  10411:
    name: The Crossroads
    description: >
      Four ways meet at a weathered fingerpost. The land rises to farms in the north and sinks to marsh in the
      south.
    sector: city
    exits: { north: 10412, east: 10423, south: 10418, west: 10408 }
    extras:
      fingerpost post: >
        North: Highfold Farm. East: the Lantern Wood (level 4 and up). South: the ferry, and the island (level
        7 and up). West: Moonkeep.

  10412:
    name: The Farm Track
    description: >
      Two ruts climb between stone walls. Tufts of wool on the thorns show where the flock has gone by.
    sector: field
    exits: { north: 10413, south: 10411 }

  10413:
    name: Highfold Farmyard
    description: >
      Hens patrol a muddy yard between a barn and a sheepfold. The gate to the high pasture, to the north,
      hangs by one hinge.
    sector: field
    flags: [nomob]
    exits: { north: 10416, east: 10415, south: 10412, west: 10414 }

  10414:
    name: The Barn
    description: >
      Hay fills the barn like a golden cliff. Something has made a tunnel into it, and left feathers at the
      entrance.
    exits: { east: 10413 }

  10415:
    name: The Sheepfold
    description: >
      A ring of dry stone keeps the wind off. There is a gap in it exactly the size of one lamb.
    sector: field
    exits: { west: 10413 }

  10416:
    name: The High Pasture
    description: >
      Thin grass ripples up to the sky. From here the whole lake is in view, with the keep on one side and the
      island far off. The ground breaks away to the east.
    sector: hills
    exits: { east: 10417, south: 10413 }

  10417:
    name: The Stony Gully
    description: >
      It is much easier to get into this gully than to get out of it, at least on four short legs.
    sector: hills
    exits: { west: 10416 }

  10418:
    name: The Marsh Path
    description: >
      Planks have been laid over the worst of the mud, and have since joined it. Reeds close in to the south.
    sector: swamp
    exits: { north: 10411, south: 10419 }

  10419:
    name: The Reed Beds
    description: >
      The reeds stand higher than your head and whisper without stopping. Narrow ways have been cut through
      them in every direction.
    sector: swamp
    exits: { north: 10418, east: 10422, south: 10421, west: 10420 }

  10420:
    name: The Eel Traps
    description: >
      Wicker traps are staked across a slow channel. Several have been burst open from the inside.
    sector: swamp
    exits: { east: 10419 }

  10421:
    name: The Ferry Landing
    description: >
      A jetty points at the island, but the ferry lies upside down on the bank. The lake has dropped so low
      this year that an old road shows above the water, leading south.
    sector: city
    flags: [safe, nomob]
    exits: { north: 10419, south: 10600 }

  10422:
    name: The Sunken Boat
    description: >
      The ribs of a barge stick up from the mud. Whatever it carried has long been picked over, though not
      very carefully.
    sector: swamp
    exits: { west: 10419 }

  10423:
    name: The Wood's Edge
    description: >
      The road narrows and slips in under the trees to the east. The first of the lanterns hangs from an oak,
      unlit.
    sector: field
    flags: [nomob]
    exits: { east: 10500, west: 10411 }

  10424:
    name: The Shingle Beach
    description: >
      Grey pebbles chatter at the water's edge. A band of dry weed shows how far the lake has fallen.
    sector: field
    exits: { north: 10401 }

  10425:
    name: The Wayside Shrine
    description: >
      A stone bowl on a pillar is kept full of water, so that the moon may always have somewhere to rest.
      Lately it has not come.
    sector: field
    flags: [safe]
    exits: { south: 10401 }

mobs:
  10400:
    keywords: reeve
    short: the reeve
    long: The reeve leans on a staff, keeping an eye on the geese.
    description: He settles the quarrels of the village, mostly by outlasting them.
    level: 20
    sex: male
    flags: [sentinel, pacifist]

  10401:
    keywords: innkeeper
    short: the innkeeper
    long: The innkeeper is drying a mug that was already dry.
    description: She knows everything about everyone, and charges only for the ale.
    level: 20
    sex: female
    flags: [sentinel, pacifist]
    shop: { buys: [food, drink] }

  10402:
    keywords: miller
    short: the miller
    long: The miller is shaking a fist at the ceiling.
    description: He is white from head to foot, except for his face, which is red.
    level: 15
    sex: male
    flags: [sentinel, pacifist]

  10403:
    keywords: beekeeper
    short: the beekeeper
    long: The beekeeper moves slowly among the hives.
    description: Behind the veil there is a calm, lumpy smile.
    level: 15
    sex: female
    flags: [sentinel, pacifist]

  10404:
    keywords: pedlar
    short: the pedlar
    long: The pedlar is just about to move on, as he has been for years.
    description: He buys anything, on the grounds that he once sold it.
    level: 20
    sex: male
    flags: [sentinel, pacifist]
    shop: { buys: [weapon, armor, treasure, trash, wand], markup: 140, offer: 50 }
    repairs: [weapon, armor]

  10405:
    keywords: shepherd
    short: the shepherd
    long: The shepherd is counting sheep, and getting the wrong answer.
    description: She has a crook in one hand and a small, empty collar in the other.
    level: 15
    sex: female
    flags: [sentinel, pacifist]

  10406:
    keywords: lamb
    short: a lost lamb
    long: A lost lamb stands here, complaining.
    description: It regrets nothing.
    flags: [sentinel, pacifist]

  10407:
    keywords: ferryman
    short: the ferryman
    long: The ferryman sits on his upturned boat, out of work.
    description: He has watched the lake for fifty years, and does not like the way it looks back.
    level: 20
    sex: male
    flags: [sentinel, pacifist]

  10410:
    keywords: goose
    short: a goose
    long: A goose is here, looking for trouble.
    description: It has the eyes of a tax collector.
    level: 2
    flags: [sentinel, noassist]
    attack: peck
    gold: 2

  10411:
    keywords: crow
    short: a thieving crow
    long: A thieving crow is filling itself with grain.
    description: It is almost too round to fly.
    level: 2
    flags: [sentinel, noassist]
    attack: peck
    gold: 5

  10412:
    keywords: fox
    short: a red fox
    long: A red fox slinks along with a feather on its chin.
    description: It is the picture of innocence, from the neck down.
    level: 3
    flags: [stayarea, wimpy, sentinel]
    attack: bite
    gold: 8

  10413:
    keywords: eel marsh
    short: a marsh eel
    long: A marsh eel writhes in the shallows.
    description: It is as thick as your leg, and considerably more determined.
    level: 4
    flags: [sentinel, noassist]
    attack: bite
    gold: 8

  10414:
    keywords: crab shore
    short: a shore crab
    long: A shore crab sidles about with its claws up.
    description: The falling water has left it with a long walk and a short temper.
    level: 3
    flags: [sentinel, noassist]
    attack: claw
    gold: 5

  10415:
    keywords: lurker bog
    short: the bog lurker
    long: A heap of mud opens its eyes.
    description: It has lain in the wreck so long that it has barnacles.
    level: 5
    flags: [sentinel]
    attack: crush
    gold: 40

  10416:
    keywords: hare
    short: a brown hare
    long: A brown hare lollops by.
    description: It has somewhere to be.
    level: 2
    flags: [stayarea, wimpy, outdoors, noassist]
    attack: kick

objects:
  10400:
    keywords: ale mug
    short: a mug of ale
    type: drink
    capacity: 3
    liquid: ale
    cost: 3

  10401:
    keywords: stew bowl
    short: a bowl of stew
    type: food
    hours: 48
    cost: 9

  10402:
    keywords: mattress
    short: a straw mattress
    long: A straw mattress lies under the eaves.
    type: furniture
    flags: [notake]

  10403:
    keywords: wax block beeswax
    short: a block of beeswax
    long: A block of beeswax has been set out to cool.
    cost: 2

  10404:
    keywords: gloves
    short: a pair of hedging gloves
    type: armor
    level: 3
    wear: [hands]
    cost: 35

  10405:
    keywords: leggings
    short: a pair of quilted leggings
    type: armor
    level: 5
    wear: [legs]
    weight: 3
    cost: 70

  10406:
    keywords: wand hazel
    short: a hazel wand
    type: wand
    level: 4
    wear: [hold]
    spells: [magic missile]
    spell_level: 6
    charges: 8
    cost: 90

  10407:
    keywords: crook staff
    short: a shepherd's crook
    type: weapon
    level: 5
    wear: [wield]
    attack: pound
    weight: 3
    modifiers: { wis: 1 }
    cost: 100

  10408:
    keywords: eelskin skin
    short: an eel skin
    long: An eel skin lies here, drying.
    cost: 4

  10409:
    keywords: chest sea
    short: a sea chest
    long: A sea chest is wedged between the ribs of the boat.
    type: container
    flags: [notake]
    capacity: 100
    lid: closed

  10410:
    keywords: belt bargeman
    short: a bargeman's belt
    type: armor
    level: 5
    wear: [waist]
    modifiers: { str: 1 }
    cost: 90

  10411:
    keywords: bowl shrine
    short: the stone bowl
    long: Clear water stands in the stone bowl.
    type: fountain
    flags: [notake]

  10412:
    keywords: bell hand handbell
    short: the shrine's handbell
    long: A handbell hangs from the pillar, with a cord to pull.
    type: lever
    flags: [notake]

  10413:
    keywords: sickle rusty
    short: a rusty sickle
    long: A rusty sickle has been left in the hay.
    type: weapon
    level: 3
    wear: [wield]
    attack: slash
    weight: 2
    cost: 20

  10420:
    keywords: iron bog lump
    short: a lump of bog iron
    long: A rusty lump of bog iron sticks out of the mud.
    description: The smithy in the keep has an anvil to spare, for anyone who cares to CRAFT.
    weight: 2
    cost: 2

resets:
  - { mob: 10400, room: 10402 }
  - { mob: 10401, room: 10403, carries: [10400, 10401, 21021] }
  - { mob: 10402, room: 10406 }
  - { mob: 10403, room: 10409 }
  - { mob: 10404, room: 10410, carries: [10404, 10405, 10406, 10320] }
  - { mob: 10405, room: 10413 }
  - { mob: 10406, room: 10417 }
  - { mob: 10407, room: 10421 }
  - { object: 10402, room: 10404 }
  - { object: 10403, room: 10409, count: 3 }
  - { object: 10411, room: 10425 }
  - { object: 10412, room: 10425 }
  - { object: 10413, room: 10414 }
  - { object: 10420, room: 10418, count: 3 }

  # Wildlife
  - { mob: 10410, room: 10402, count: 2 }
  - { mob: 10411, room: 10407, count: 5 }
  - { mob: 10412, room: 10414, count: 2 }
  - { mob: 10412, room: 10416 }
  - { mob: 10414, room: 10424, count: 4 }
  - { mob: 10416, room: 10412, count: 2 }
  - { mob: 10413, room: 10419, count: 2 }
  - { mob: 10413, room: 10420, count: 4 }
  - { mob: 10415, room: 10422 }
  - { object: 10409, room: 10422, contains: [10410] }
