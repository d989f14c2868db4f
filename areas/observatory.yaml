name: The Drowned Observatory
vnums: [10600, 10699]
levels: [7, 10]
reset_minutes: 6
reset_message: All over the island, clocks strike the hour.

rooms:
  10600:
    name: The Drowned Road
    description: >
      Paving that has not seen the sky for a century steams in the open air. On both sides the water is flat,
      dull and empty of any reflection.
    sector: swamp
    flags: [nomob]
    exits: { north: 10421, south: 10601 }

  10601:
    name: The Island Steps
    description: >
      Broad steps climb out of the lake, hung with dead weed. Above them looms the Observatory, with a crack
      across its dome.
    sector: city
    exits: { north: 10600, south: 10602 }

  10602:
    name: The Silver Gate
    description: >
      A gate of tarnished silver closes the way south. Muddy boot prints show that someone has been here
      before you, and has carried things off towards the wood.
    sector: city
    flags: [nomob]
    exits:
      north: 10601
      south: { to: 10603, door: locked, key: 10550, keywords: gate }
    extras:
      prints boot: They are the hobnails of the bandits at the toll house, who must have the key.

  10603:
    name: The Sundial Court
    description: >
      Twelve sundials stand in a ring, and all of them are right. A steady ticking comes from the great hall
      to the south.
    sector: city
    exits:
      north: { to: 10602, door: locked, key: 10550, keywords: gate }
      east: 10605
      south: 10606
      west: 10604

  10604:
    name: The Dead Garden
    description: The beds were laid out as constellations. Only the labels have survived the flood.
    sector: field
    exits: { east: 10603, south: 10607 }

  10605:
    name: The Lodge
    description: >
      The porter's room is dry, and someone has lately swept it. Nothing made of brass seems to come in here.
    flags: [safe, nomob]
    exits: { east: 10623, west: 10603 }

  10606:
    name: The Hall of Hours
    description: >
      Clocks cover both walls, and tick as one. Polished tracks in the floor show where something makes the
      same round every hour.
    exits: { north: 10603, east: 10608, south: 10609, west: 10607 }

  10607:
    name: The Chart Room
    description: >
      Wide, shallow drawers hang open, full of grey pulp. On the table one fresh chart has been drawn, with
      inhuman neatness.
    exits: { north: 10604, east: 10606 }
    extras:
      chart: >
        It shows the machine under the dome. Every planet is ticked off. Beside the moon is written: "Model
        inexact. Obtain original."

  10608:
    name: The Lens Workshop
    description: >
      Discs of glass lie on the benches, from the size of a coin to the size of a cartwheel. The grinding
      wheels are still warm.
    exits: { west: 10606 }

  10609:
    name: The Great Stair
    description: >
      A stair wide enough for a procession goes up towards the dome and down towards the sound of water. Pipes
      run beside it, glowing white.
    exits: { north: 10606, up: 10616, down: 10610 }

  10610:
    name: The Flooded Landing
    description: >
      Cold water covers the floor to your ankles. Things that the lake left behind have made themselves at
      home.
    sector: underground
    flags: [dark]
    exits: { east: 10612, south: 10613, west: 10611, up: 10609 }

  10611:
    name: The Pump Room
    description: >
      Great pistons rise and fall, drawing the lake through a filter of mirrors. There is a hatch in the south
      wall, with no handle and no keyhole.
    sector: underground
    flags: [dark]
    exits:
      east: 10610
      south: { to: 10615, door: locked, keywords: hatch, flags: [pickproof] }

  10612:
    name: The Mirror Store
    description: >
      Mirrors stand in racks, and your light runs away down all of them. In some, you arrive a moment late.
    sector: underground
    flags: [dark]
    exits: { west: 10610 }

  10613:
    name: The Undercroft
    description: Squat pillars hold up the weight of the island. A pale glow comes from the south.
    sector: underground
    flags: [dark]
    exits: { north: 10610, south: 10614 }

  10614:
    name: The Reflecting Pool
    description: >
      Here the light that is strained from the lake collects, drop by drop, before the pipes take it up to the
      dome.
    sector: underground
    exits: { north: 10613 }

  10615:
    name: The Strongroom
    description: The astronomers kept their valuables here. Most of these were notebooks, but not all.
    sector: underground
    flags: [dark, nomob]
    exits:
      north: { to: 10611, door: locked, keywords: hatch, flags: [pickproof] }

  10616:
    name: The Gallery
    description: >
      Portraits of astronomers line the wall, all looking upwards. An iron ladder goes the same way.
    exits: { east: 10619, west: 10617, up: 10620, down: 10609 }

  10617:
    name: The Scholars' Cells
    description: >
      Small doors open on small rooms, each with a bed, a desk and a skylight. The last, to the west, has a
      light in it.
    exits: { east: 10616, west: 10618 }

  10618:
    name: The Last Cell
    description: >
      Every inch of the walls is covered in calculations. They end, by the pillow, in the word "oh".
    flags: [safe, nomob]
    exits: { east: 10617 }

  10619:
    name: The Bell Room
    description: >
      One bell hangs here for each planet. They hum to themselves whenever the machine overhead turns.
    exits: { west: 10616 }

  10620:
    name: The Catwalk
    description: >
      An iron walkway clings to the inside of the dome. White light leaks around a door to the north.
    flags: [nomob]
    exits: { north: 10621, down: 10616 }

  10621:
    name: The Dome Door
    description: >
      The ticking is so loud here that you feel it in your teeth. This would be a good place to rest, and to
      wait for friends.
    flags: [safe, nomob]
    exits: { north: 10622, south: 10620 }

  10622:
    name: The Orrery
    description: >
      Brass planets swing through the air on arms as long as masts. Among them, in a cage of lenses, the
      moon's reflection beats like a trapped bird.
    flags: [nomob]
    exits: { south: 10621, up: 10624 }

  10623:
    name: The Boathouse
    description: A skiff hangs in its slings, above a dock with no water in it.
    flags: [nomob]
    exits: { west: 10605 }

  10624:
    name: The Roof of the Dome
    description: >
      The whole country lies below you: wood, village, lake and keep. The astronomers had their own way of
      getting home to supper, and it still works.
    sector: city
    flags: [safe, nomob]
    exits: { down: 10622 }

mobs:
  10600:
    keywords: ghost clockmaker
    short: the clockmaker's ghost
    long: The clockmaker's ghost sits on the bed, checking a sum.
    description: He is faint, courteous and very sorry.
    level: 30
    sex: male
    flags: [sentinel, pacifist]

  10601:
    keywords: salvager
    short: the salvager
    long: A salvager is sorting scrap brass into sacks.
    description: She came in over the wall, and sees no reason to go back while business is good.
    level: 25
    sex: female
    flags: [sentinel, pacifist]
    shop: { buys: [weapon, armor, treasure, trash], markup: 150 }
    repairs: [weapon, armor]

  10610:
    keywords: sentry brass
    short: a brass sentry
    long: A brass sentry stands ticking at attention.
    description: There is a keyhole in its back, and nobody left to wind it, yet it goes.
    level: 8
    flags: [sentinel, noassist]
    attack: pound
    immune: [poison]
    susceptible: [electricity]
    gold: 30

  10611:
    keywords: polisher clockwork
    short: a clockwork polisher
    long: A clockwork polisher scuttles along, buffing the floor.
    description: It regards you as a smear.
    level: 7
    flags: [sentinel, noassist]
    attack: slash
    immune: [poison]
    gold: 22

  10612:
    keywords: pike lake
    short: a stranded pike
    long: A stranded pike thrashes through the shallows.
    description: It is as long as a door, and has been hungry since the lake fell.
    level: 8
    flags: [sentinel, noassist]
    attack: bite
    gold: 20

  10613:
    keywords: reflection stray
    short: a stray reflection
    long: A stray reflection has stepped out of its mirror.
    description: It looks like you, but left-handed.
    level: 9
    flags: [sentinel, noassist]
    attack: slash
    gold: 40

  10614:
    keywords: ringer bell
    short: the bell-ringer
    long: A many-armed bell-ringer hangs from the beams.
    description: It keeps perfect time, and strikes whatever is nearest.
    level: 9
    flags: [sentinel]
    attack: pound
    immune: [poison]
    gold: 70

  10620:
    keywords: regulator machine
    short: the Regulator
    long: The Regulator stands at the heart of the orrery, adjusting the heavens.
    description: >
      It is three times your height, all brass and patience. It was told to keep the model perfect, and it
      has.
    level: 10
    flags: [sentinel]
    hit: 1d10+150
    damage: 2d4
    attack: crush
    immune: [poison, sleep, charm]
    gold: 300

objects:
  10600:
    keywords: lever iron
    short: an iron lever
    long: An iron lever juts from the side of the pump.
    type: lever
    flags: [notake]
    to: 10611
    direction: south

  10601:
    keywords: mirror tall
    short: a tall mirror
    long: A tall mirror shows the Moon Gate. You could enter it.
    type: portal
    flags: [notake, glow]
    to: 10300

  10602:
    keywords: spring mainspring
    short: a mainspring
    long: A mainspring lies here, still twitching.
    cost: 10

  10603:
    keywords: lens smoked
    short: a smoked lens
    long: A smoked lens lies on the bench, in a frame of wire.
    description: Through it, even stolen moonlight is bearable.
    type: armor
    level: 8
    wear: [eyes]
    cost: 30

  10604:
    keywords: amulet astrolabe
    short: an astrolabe on a chain
    long: An astrolabe on a chain lies on a shelf.
    type: treasure
    level: 9
    wear: [neck]
    modifiers: { int: 1, wis: 1, max_mana: 20 }
    cost: 350

  10605:
    keywords: blade minute hand
    short: the minute hand
    description: It is a yard long, and very sharp for a part of a clock.
    type: weapon
    level: 11
    wear: [wield]
    attack: slash
    weight: 5
    flags: [hum]
    modifiers: { damroll: 1 }
    cost: 500

  10606:
    keywords: shield dial
    short: a clock-dial shield
    type: armor
    level: 9
    wear: [shield]
    weight: 6
    cost: 260

  10607:
    keywords: reflection moon
    short: the moon's reflection
    long: The moon's reflection lies here in a trembling puddle.
    description: It is cool, weighs nothing, and wants to go home.
    flags: [glow]
    weight: 0

  10608:
    keywords: pool
    short: the pool
    long: The pool brims with cold white light, and is quite good to drink.
    type: fountain
    flags: [notake, glow]

  10609:
    keywords: skiff boat
    short: a light skiff
    long: A light skiff could be lifted down from its slings.
    type: boat
    weight: 30
    cost: 60

resets:
  - { mob: 10600, room: 10618 }
  - { mob: 10601, room: 10605, carries: [10510, 10401, 10306] }
  - { object: 10600, room: 10611 }
  - { object: 10601, room: 10624 }
  - { object: 10603, room: 10608, count: 2 }
  - { object: 10604, room: 10615 }
  - { object: 10608, room: 10614 }
  - { object: 10609, room: 10623 }

  # The machines
  - { mob: 10611, room: 10603, count: 2 }
  - { mob: 10611, room: 10607, count: 2 }
  - { mob: 10611, room: 10608 }
  - { mob: 10610, room: 10606, count: 3 }
  - { mob: 10610, room: 10616, count: 2 }
  - { mob: 10614, room: 10619, wears: { shield: 10606 } }
  - { mob: 10620, room: 10622, carries: [10605] }

  # Below
  - { mob: 10612, room: 10610, count: 2 }
  - { mob: 10612, room: 10613, count: 2 }
  - { mob: 10613, room: 10612, count: 3 }
