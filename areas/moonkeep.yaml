name: Moonkeep
vnums: [10300, 10399]
levels: [1, 3]
reset_minutes: 2

rooms:
  10300:
    name: The Moon Gate
    description: >
      You stand under an arch of white stone that still holds a little of last night's moonlight. Travellers
      come through it with empty heads and no memory of the road. A courtyard opens to the north.
    flags: [safe, nomob]
    exits: { north: 10301 }
    extras:
      arch stone: >
        Seven phases of the moon are carved along the arch. The eighth has been worn away by travellers'
        hands.

  10301:
    name: The Courtyard
    description: >
      Worn flagstones slope towards the middle of the keep. The Warden's hall stands to the north with its
      doors wedged open, between the market to the west and the practice yard to the east. Wet steps go down
      beside the wall.
    sector: city
    exits: { north: 10329, east: 10306, south: 10300, west: 10302, down: 10335 }

  10302:
    name: Market Row
    description: >
      Three shops lean together under one long roof. You can find the bakehouse to the north by its smell, and
      the smithy to the west by its noise. The chandlery, to the south, has to make do with a sign. A stair leads up
      to the counting house.
    sector: city
    exits: { north: 10303, east: 10301, south: 10304, west: 10305, up: 10345 }
    extras:
      sign: >
        It reads: "In any shop, type LIST to see the goods, then BUY or SELL."

  10303:
    name: The Bakehouse
    description: >
      Flour has settled on everything here, the cat included. Loaves cool in rows along the window, just out
      of reach of the street.
    flags: [safe, nomob]
    exits: { south: 10302 }

  10304:
    name: The Chandlery
    description: >
      Candles hang from the beams in pairs, like sleeping bats. Beneath them is everything else that a
      traveller remembers too late.
    flags: [safe, nomob]
    exits: { north: 10302 }

  10305:
    name: The Smithy
    description: >
      The forge throws a red light over racks of plain, honest ironwork. A heap of dented helmets by the door
      shows how much of it comes back. Anyone may use the spare anvil: type CRAFT.
    flags: [safe, nomob]
    exits: { east: 10302 }

  10306:
    name: The Practice Yard
    description: >
      Straw men stand in a line on the raked sand, each with a painted look of surprise. The infirmary is
      conveniently to the north. Dogs bark to the south, and the way out of the keep lies east.
    sector: city
    flags: [safe]
    exits: { north: 10307, east: 10310, south: 10308, west: 10301 }

  10307:
    name: The Infirmary
    description: >
      Bundles of herbs dry above a row of narrow cots. The shelves are full of small bottles, labelled in a
      hand that only its owner can read.
    flags: [safe, nomob]
    exits: { south: 10306 }

  10308:
    name: The Kennels
    description: >
      Clean straw covers the floor, and hopeful noses push between the slats. A slate on the wall gives the
      price of a friend.
    flags: [safe, nomob, petshop]
    exits: { north: 10306 }
    extras:
      slate: >
        It reads: "Type LIST to see who needs a home, and BUY to give them one."

  10309:
    name: Behind the Kennels
    description: The animals that are for sale wait here.
    flags: [safe, nomob]

  10310:
    name: The Barbican
    description: >
      The portcullis rusted open years ago, and swallows nest in the murder holes. To the east a causeway
      crosses the lake to the village of Tallow Reach.
    sector: city
    flags: [nomob]
    exits: { east: 10400, west: 10306 }

  10311:
    name: The Refectory
    description: >
      Two long tables run the length of the room, polished by generations of elbows. The kitchen is to the
      west, the dormitory to the east, and a gallery hung with banners to the north.
    exits: { north: 10360, east: 10313, south: 10329, west: 10312 }

  10312:
    name: The Kitchen
    description: >
      Pots mutter on a range as big as a cart. Every sack and crock has been moved to the top shelf, well away
      from the trapdoor that leads down to the cellars.
    exits: { east: 10311, down: 10331 }

  10313:
    name: The Dormitory
    description: >
      Shutters keep this room in a permanent, kindly dusk. Anyone may sleep here, and wounds close faster in a
      bed than on a floor.
    flags: [safe, nomob]
    exits: { west: 10311 }

  10314:
    name: The Tower Stair
    description: >
      The stair pauses at a landing between a library and a door to the battlements. Someone has chalked the
      number of steps still to climb, and someone else has corrected it upwards.
    exits: { east: 10317, west: 10316, up: 10315, down: 10329 }

  10315:
    name: The Star Room
    description: >
      A brass telescope points through the roof, and a second points down at the lake. Charts cover the floor,
      all of them covered in question marks.
    flags: [safe, nomob]
    exits: { down: 10314 }
    extras:
      chart charts: >
        Each shows the lake on a different night. The moon's reflection grows smaller from one to the next,
        though the moon itself does not.

  10316:
    name: The Library
    description: >
      Books fill the shelves, the window seats and most of the floor. One lies open on a lectern, as if it had
      been waiting for you.
    exits: { east: 10314 }
    extras:
      book lectern: >
        "The builders of the Observatory made a machine to model the heavens, and told it to keep the model
        perfect. When the lake rose they left in a hurry, and nobody told it to stop."

  10317:
    name: The Battlements
    description: >
      The wind smells of water and woodsmoke. East of the lake lie the roofs of Tallow Reach, and behind them
      a dark wood pricked with lights. Far to the south a broken dome stands on an island.
    sector: city
    exits: { west: 10314 }

  10329:
    name: The Warden's Hall
    description: >
      Notices cover the walls of this long room, the newest pinned over the oldest. Each is a job that nobody
      has yet had time for. The refectory lies north, and a stair winds up into the tower.
    flags: [safe, nomob]
    exits: { north: 10311, south: 10301, up: 10314 }
    extras:
      notice notices: >
        The topmost reads: "Work for willing hands. Type TASK LIST wherever you find someone with a task to
        offer."

  10331:
    name: The Root Cellar
    description: >
      Turnips lie in bins along the wall, each with one neat bite taken out of it. Small feet scurry in the
      direction of the ale cellar, to the east.
    sector: underground
    exits: { east: 10332, up: 10312 }

  10332:
    name: The Ale Cellar
    description: >
      Barrels rest on their sides in the cool. One has been gnawed through, which may explain the boldness of
      the rats. A low passage leads south, and the east wall has partly fallen.
    sector: underground
    exits: { east: 10333, south: 10336, west: 10331 }

  10333:
    name: The Collapsed Store
    description: >
      Behind the rubble is a nest of shredded sacking, decorated with everything shiny that the keep has lost
      in ten years.
    sector: underground
    flags: [dark]
    exits: { west: 10332 }

  10334:
    name: The Spring Cave
    description: >
      Water wells up through white sand and slides away to the west. The sand is printed with the curves of
      something much larger than the creatures in the cistern.
    sector: underground
    flags: [dark]
    exits: { west: 10336 }

  10335:
    name: The Cistern
    description: >
      The keep's drinking water lies here, black and still between mossy pillars. Shed skins float along the
      edge. Steps lead back up to the courtyard, and a ledge follows the inflow north.
    flags: [nomob]
    exits: { north: 10336, up: 10301 }

  10336:
    name: The Sluice Passage
    description: >
      A ledge runs beside a channel of quick, cold water that comes from a cave to the east. The air from the
      north smells of ale.
    sector: underground
    flags: [nomob]
    exits: { north: 10332, east: 10334, south: 10335 }

  10360:
    name: The Banner Gallery
    description: >
      The banners of forgotten companies hang from the rafters, with room left for more. Three doors lead to
      the halls of the clans, and a row of iron lockers serves those that have none. Type HELP CLAN to learn
      how to hang a banner of your own.
    flags: [safe, nomob]
    exits: { north: 10361, east: 10362, south: 10311, west: 10363 }

  10361:
    name: The North Hall
    description: >
      A fireplace takes up one wall, and the door of a vault most of another. The benches are scarred by
      years of people making a point.
    flags: [safe, nomob, nosummon, noastral, storeroom]
    exits: { south: 10360 }

  10362:
    name: The East Hall
    description: >
      Tall windows look over the lake, and a map of it is painted on the table. The vault is behind a
      tapestry, where everyone looks first.
    flags: [safe, nomob, nosummon, noastral, storeroom]
    exits: { west: 10360 }

  10363:
    name: The West Hall
    description: >
      This was once the keep's armoury, and the racks are still waiting. A vault is let into the floor, under
      a lid that takes two to lift.
    flags: [safe, nomob, nosummon, noastral, storeroom]
    exits: { east: 10360 }

  10345:
    name: The Counting House
    description: >
      One end of this long attic is barred off for the strongboxes, and the other has a lectern and a much
      dented gavel. Type HELP BANK or HELP AUCTION to learn what is done at each.
    flags: [safe, nomob]
    exits: { down: 10302 }

mobs:
  10300:
    keywords: porter
    short: the porter
    long: The porter sits on a stool by the arch, ready to show a newcomer the ropes.
    description: He has greeted so many bewildered people that he now looks a little bewildered himself.
    level: 20
    sex: male
    flags: [sentinel, pacifist]

  10301:
    keywords: baker
    short: the baker
    long: The baker is up to her elbows in dough.
    description: She has been awake since three, and would like you to know it.
    level: 20
    sex: female
    flags: [sentinel, pacifist]
    shop: { buys: [food] }

  10302:
    keywords: chandler
    short: the chandler
    long: The chandler is trimming wicks behind the counter.
    description: He has a drip of wax on every garment that he owns.
    level: 20
    sex: male
    flags: [sentinel, pacifist]
    shop: { buys: [light, container, drink, treasure, trash] }

  10303:
    keywords: smith
    short: the smith
    long: The smith is beating a dent out of somebody's mistake.
    description: She looks at your gear first, and at you afterwards.
    level: 25
    sex: female
    flags: [sentinel, pacifist]
    shop: { buys: [weapon, armor] }
    repairs: [weapon, armor]

  10304:
    keywords: drillmaster trainer
    short: the drillmaster
    long: The drillmaster waits to help you practice your skills and spells.
    description: >
      He was a soldier, a thief, a priest and a wizard, in that order, and has a scar from each.
    level: 40
    sex: male
    flags: [sentinel, pacifist, practice, train]

  10305:
    keywords: apothecary
    short: the apothecary
    long: The apothecary is holding a bottle up to the light.
    description: Her cures all work. It is the taste that keeps people careful.
    level: 25
    sex: female
    flags: [sentinel, pacifist]
    shop: { buys: [potion, scroll, wand, staff, pill] }
    repairs: [wand, staff]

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

  10307:
    keywords: rat cellar
    short: a cellar rat
    long: A cellar rat looks at you without a trace of shame.
    description: It is sleek, fat and slightly drunk.
    flags: [stayarea, sentinel, noassist]
    attack: bite
    gold: 2

  10308:
    keywords: rat king
    short: the rat king
    long: The rat king sprawls on a heap of spoons.
    description: It is the size of a spaniel, and wears a napkin ring on one ear.
    level: 3
    flags: [sentinel]
    attack: bite
    gold: 25

  10309:
    keywords: broodmother serpent
    short: the broodmother
    long: The broodmother fills half of the cave, loop upon loop.
    description: So this is where they all come from.
    level: 5
    sex: female
    flags: [sentinel]
    hit: 1d6+68
    attack: bite
    gold: 30

  10310:
    keywords: cook
    short: the cook
    long: The cook stands on a chair, holding a ladle like a mace.
    description: He fears nothing that walks on two legs.
    level: 15
    sex: male
    flags: [sentinel, pacifist]

  10311:
    keywords: astronomer
    short: the astronomer
    long: The astronomer is staring down at the lake, and biting her pen.
    description: >
      She has counted everything in the sky twice, and now something is missing from the water.
    level: 30
    sex: female
    flags: [sentinel, pacifist]

  10312:
    keywords: terrier dog
    short: a terrier
    long: A terrier stands here, quivering with readiness.
    description: It has never met a problem that could not be bitten.
    level: 2
    flags: [sentinel, pet]
    attack: bite

  10313:
    keywords: hound wolfhound dog
    short: a wolfhound
    long: A wolfhound watches you gravely.
    description: It is mostly legs and loyalty.
    level: 5
    flags: [sentinel, pet]
    attack: bite

  10314:
    keywords: kennelmaid maid
    short: the kennelmaid
    long: The kennelmaid is being sat on by several dogs.
    description: She will part with them, but only to good homes.
    level: 15
    sex: female
    flags: [sentinel, pacifist]

  10338:
    keywords: warden
    short: the Warden
    long: The Warden stands here, frowning at a list of tasks.
    description: Her grey coat is all pockets, and every pocket holds a list.
    level: 30
    sex: female
    flags: [sentinel, pacifist]

  10345:
    keywords: banker
    short: the banker
    long: The banker is stacking coins by the year of their minting.
    description: She has never lost a penny, though she has been known to hide one to test the clerks.
    level: 30
    sex: female
    flags: [sentinel, pacifist]

  10346:
    keywords: auctioneer
    short: the auctioneer
    long: The auctioneer watches you closely, in case you should nod.
    description: He once sold his own hat by scratching his ear.
    level: 30
    sex: male
    flags: [sentinel, pacifist]

objects:
  10301:
    keywords: fountain
    short: the fountain
    long: A fountain murmurs in a basin shaped like the crescent moon.
    type: fountain
    flags: [notake]

  10302:
    keywords: bed
    short: a bed
    long: A bed stands ready, with the blanket turned down.
    type: furniture
    flags: [notake]

  10303:
    keywords: cap felt
    short: a felt cap
    long: A felt cap lies here, left for whoever needs it.
    description: It has been lost and found so often that it fits anyone.
    type: armor
    wear: [head]
    armor: 1

  10304:
    keywords: pie
    short: an eel pie
    type: food
    hours: 36
    cost: 8

  10305:
    keywords: candle
    short: a wax candle
    type: light
    hours: 12
    cost: 3

  10306:
    keywords: lantern
    short: a storm lantern
    type: light
    weight: 2
    cost: 40

  10307:
    keywords: satchel bag
    short: a canvas satchel
    type: container
    capacity: 60
    cost: 15

  10308:
    keywords: waterskin skin
    short: a waterskin
    type: drink
    capacity: 12
    liquid: water
    cost: 8

  10310:
    keywords: dagger
    short: a plain dagger
    type: weapon
    level: 2
    wear: [wield]
    attack: stab
    cost: 25

  10311:
    keywords: sword short
    short: a short sword
    type: weapon
    level: 4
    wear: [wield]
    attack: slash
    weight: 4
    cost: 80

  10312:
    keywords: mace
    short: an iron mace
    type: weapon
    level: 4
    wear: [wield]
    attack: crush
    weight: 6
    cost: 75

  10313:
    keywords: jerkin leather
    short: a leather jerkin
    type: armor
    level: 3
    wear: [body]
    weight: 5
    cost: 50

  10314:
    keywords: boots
    short: a pair of stout boots
    type: armor
    level: 2
    wear: [feet]
    weight: 2
    cost: 25

  10315:
    keywords: shield buckler
    short: a round buckler
    type: armor
    level: 3
    wear: [shield]
    weight: 4
    cost: 40

  10316:
    keywords: helmet
    short: a hammered helmet
    type: armor
    level: 5
    wear: [head]
    weight: 3
    cost: 70

  10317:
    keywords: helmet old
    short: an old helmet
    type: armor
    wear: [head]
    weight: 3
    damaged: 70
    cost: 10

  10320:
    keywords: potion red
    short: a red potion
    type: potion
    spells: [cure serious]
    spell_level: 8
    cost: 25

  10321:
    keywords: potion green
    short: a green potion
    type: potion
    spells: [cure poison]
    spell_level: 12
    cost: 20

  10322:
    keywords: scroll armor
    short: a scroll of armor
    type: scroll
    spells: [armor]
    spell_level: 8
    cost: 20

  10330:
    keywords: spoon silver
    short: the cook's silver spoon
    long: A silver spoon glints here.
    description: There are tooth marks on the handle.
    type: treasure
    cost: 10

  10331:
    keywords: cloak scale
    short: a cloak of shed scales
    type: armor
    level: 4
    wear: [about]
    weight: 2
    modifiers: { saves: -1 }
    cost: 70

  10332:
    keywords: letter
    short: a letter to the reeve
    long: A sealed letter lies here.
    description: It is addressed to the reeve of Tallow Reach, and marked "Urgent" three times.
    type: note

  10333:
    keywords: ring moonstone
    short: a moonstone ring
    description: A small, grateful light moves about inside the stone.
    type: treasure
    level: 10
    flags: [glow, magic]
    wear: [finger]
    modifiers: { max_hit: 15, max_mana: 15, hitroll: 2 }
    cost: 900

  21021:
    keywords: bread loaf
    short: a loaf of bread
    long: A loaf of bread lies here.
    type: food
    hours: 24
    cost: 4

resets:
  - { mob: 10300, room: 10300 }
  - { mob: 10338, room: 10329 }
  - { mob: 10301, room: 10303, carries: [21021, 10304] }
  - { mob: 10302, room: 10304, carries: [10305, 10306, 10307, 10308] }
  - { mob: 10303, room: 10305, carries: [10310, 10311, 10312, 10313, 10314, 10315, 10316] }
  - { mob: 10345, room: 10345 }
  - { mob: 10346, room: 10345 }
  - { mob: 10304, room: 10306 }
  - { mob: 10305, room: 10307, carries: [10320, 10321, 10322] }
  - { mob: 10314, room: 10308 }
  - { mob: 10312, room: 10309 }
  - { mob: 10313, room: 10309 }
  - { mob: 10310, room: 10312 }
  - { mob: 10311, room: 10315 }
  - { object: 10301, room: 10301 }
  - { object: 10303, room: 10301, count: 3 }
  - { object: 10302, room: 10313 }

  # Below the keep
  - { mob: 10306, room: 10335, count: 5 }
  - { mob: 10309, room: 10334 }
  - { mob: 10307, room: 10331, count: 3 }
  - { mob: 10307, room: 10332, count: 3 }
  - { mob: 10308, room: 10333 }
