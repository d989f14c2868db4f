# Classes say who learns each spell, and when. Potions, scrolls, wands, staves and mobs can cast any of them.

# Harm

magic missile:
  description: A dart of force that never misses.
  target: enemy
  mana: 6
  effects:
    - { do: damage, dice: 1d6+3, per_level: 0.9, kind: energy }

chill touch:
  description: A grip of frost.
  target: enemy
  mana: 8
  effects:
    - { do: damage, dice: 2d6+3, per_level: 1.2, kind: cold, save: true }

burning hands:
  description: A fan of flame.
  target: enemy
  mana: 10
  effects:
    - { do: damage, dice: 3d6+2, per_level: 1.4, kind: fire, save: true }

shocking grasp:
  description: A jolt from the fingertips.
  target: enemy
  mana: 12
  effects:
    - { do: damage, dice: 3d6+4, per_level: 1.6, kind: electricity, save: true }

lightning bolt:
  description: A stroke of lightning.
  target: enemy
  mana: 15
  effects:
    - { do: damage, dice: 4d6+3, per_level: 1.9, kind: electricity, save: true }

colour spray:
  description: A searing rainbow.
  aliases: [color spray]
  target: enemy
  mana: 18
  effects:
    - { do: damage, dice: 5d6, per_level: 2.3, kind: energy, save: true }

fireball:
  description: A ball of fire.
  target: enemy
  mana: 24
  effects:
    - { do: damage, dice: 6d6, per_level: 2.8, kind: fire, save: true }

acid blast:
  description: A jet of acid.
  target: enemy
  mana: 32
  effects:
    - { do: damage, dice: 8d6, per_level: 3.6, kind: acid, save: true }

energy drain:
  description: Draws life from an enemy, and gives half of it to you.
  target: enemy
  mana: 25
  effects:
    - { do: damage, dice: 2d8, per_level: 1.3, kind: drain, save: true, leech: true }

cause light:
  description: Opens a small wound.
  target: enemy
  mana: 7
  effects:
    - { do: damage, dice: 1d8+1, per_level: 0.6, kind: holy, noun: rebuke }

cause serious:
  description: Opens a serious wound.
  target: enemy
  mana: 11
  effects:
    - { do: damage, dice: 2d8, per_level: 0.9, kind: holy, noun: rebuke }

cause critical:
  description: Opens a grave wound.
  target: enemy
  mana: 15
  effects:
    - { do: damage, dice: 3d8, per_level: 1.2, kind: holy, noun: rebuke }

flamestrike:
  description: A pillar of holy fire.
  target: enemy
  mana: 20
  effects:
    - { do: damage, dice: 5d8, per_level: 1.7, kind: fire, save: true }

harm:
  description: Undoes flesh.
  target: enemy
  mana: 30
  effects:
    - { do: damage, dice: 6d8, per_level: 2.4, kind: holy, save: true, noun: malediction }

dispel evil:
  description: Burns the evil, and spares all others.
  target: enemy
  mana: 15
  effects:
    - { do: damage, dice: 4d6, per_level: 2, kind: holy, save: true, noun: holy light, only: evil }

earthquake:
  description: Shakes every enemy in the room.
  target: enemies
  mana: 18
  effects:
    - { do: damage, dice: 2d8, per_level: 1, kind: blunt }

call lightning:
  description: Brings lightning down on every enemy in the room.
  target: enemies
  mana: 25
  effects:
    - { do: damage, dice: 3d8, per_level: 1.5, kind: electricity, save: true, noun: lightning }

heat metal:
  description: Makes an enemy's gear scald it.
  target: enemy
  mana: 20
  effects:
    - { do: damage, dice: 3d6, per_level: 1.2, kind: fire, save: true, noun: scalding heat }

general purpose:
  description: A bullet.
  target: enemy
  mana: 20
  effects:
    - { do: damage, dice: 3d20+20, kind: pierce, save: true, noun: bullet }

high explosive:
  description: A shell.
  target: enemy
  mana: 30
  effects:
    - { do: damage, dice: 3d30+25, kind: pierce, save: true, noun: shell }

acid breath:
  description: A dragon's breath of acid.
  target: enemy
  mana: 40
  effects:
    - { do: damage, dice: 3d6, per_level: 1.6, kind: acid, save: true }

fire breath:
  description: A dragon's breath of fire.
  target: enemy
  mana: 40
  effects:
    - { do: damage, dice: 3d6, per_level: 1.6, kind: fire, save: true }

frost breath:
  description: A dragon's breath of frost.
  target: enemy
  mana: 40
  effects:
    - { do: damage, dice: 3d6, per_level: 1.6, kind: cold, save: true }

lightning breath:
  description: A dragon's breath of lightning.
  target: enemy
  mana: 40
  effects:
    - { do: damage, dice: 3d6, per_level: 1.6, kind: electricity, save: true }

gas breath:
  description: A dragon's breath that chokes every enemy in the room.
  target: enemies
  mana: 40
  effects:
    - { do: damage, dice: 3d6, per_level: 1.3, kind: poison, save: true }

# Hindrance

blindness:
  description: Takes an enemy's sight.
  target: enemy
  mana: 10
  effects:
    - do: affect
      affects: [blind]
      ticks: 2
      ticks_per_level: 0.05
      save: true
      kind: magic
      begins: You can see nothing!
      seen: $n gropes about, blinded.
      ends: Your sight returns.

poison:
  description: Saps strength and health, and slows healing.
  target: enemy
  mana: 12
  effects:
    - do: affect
      modifiers: { str: -2 }
      affects: [poison]
      ticks: 3
      ticks_per_level: 0.1
      save: true
      kind: poison
      begins: Poison burns in your veins.
      seen: $n turns a sickly green.
      ends: The poison has left you.

curse:
  description: Spoils an enemy's aim and luck, and bars it from recalling.
  target: enemy
  mana: 15
  effects:
    - do: affect
      modifiers: { hitroll: -2, saves: 2 }
      affects: [curse]
      ticks: 4
      ticks_per_level: 0.2
      save: true
      kind: magic
      begins: A weight settles on your soul.
      seen: A shadow settles on $n.
      ends: The weight lifts from your soul.

weaken:
  description: Saps an enemy's strength.
  target: enemy
  mana: 12
  effects:
    - do: affect
      modifiers: { str: -4 }
      ticks: 3
      ticks_per_level: 0.2
      save: true
      kind: magic
      begins: Your limbs turn to water.
      seen: $n sags.
      ends: Your strength comes back.

faerie fire:
  description: Outlines an enemy, making it easier to hit.
  target: enemy
  mana: 6
  effects:
    - do: affect
      affects: [faerie_fire]
      ticks: 3
      ticks_per_level: 0.2
      begins: Pale fire clings to you.
      seen: Pale fire clings to $n.
      ends: The pale fire around you goes out.

sleep:
  description: Puts an enemy to sleep until it is attacked.
  target: enemy
  mana: 15
  peaceful: true
  effects:
    - do: affect
      affects: [sleep]
      ticks: 2
      ticks_per_level: 0.05
      save: true
      kind: sleep
      begins: Your eyes close by themselves.
      seen: $n slumps, fast asleep.
      ends: The enchanted drowsiness leaves you.

charm person:
  description: Makes a mob of your level or less follow and obey you.
  aliases: [charm]
  target: enemy
  mana: 25
  peaceful: true
  effects:
    - { do: charm, ticks: 12 }

dispel magic:
  description: Strips spells from an enemy.
  target: enemy
  mana: 18
  effects:
    - { do: dispel, save: true }

cancellation:
  description: Lifts every spell, good or bad, from you.
  target: self
  mana: 20
  effects:
    - { do: dispel }

faerie fog:
  description: A shining mist that shows you whatever is hidden or invisible.
  target: self
  mana: 12
  effects:
    - do: affect
      affects: [detect_invis, detect_hidden]
      ticks: 2
      begins: A shining mist gathers on everything around you.
      seen: A shining mist spreads out from $n.
      ends: The shining mist thins away.

change sex:
  description: Gives you another body, for good.
  target: self
  mana: 15
  effects:
    - { do: change_sex }

# Healing

cure light:
  description: Heals a little.
  target: ally
  mana: 10
  effects:
    - { do: restore, dice: 1d8+3, per_level: 0.5 }

cure serious:
  description: Heals a fair amount.
  target: ally
  mana: 16
  effects:
    - { do: restore, dice: 2d8+5, per_level: 0.8 }

cure critical:
  description: Heals a good deal.
  target: ally
  mana: 22
  effects:
    - { do: restore, dice: 3d8+8, per_level: 1.1 }

heal:
  description: Heals a great deal.
  target: ally
  mana: 45
  effects:
    - { do: restore, dice: 2d10+70, per_level: 1.5 }

refresh:
  description: Restores movement.
  target: ally
  mana: 12
  effects:
    - { do: restore, pool: move, dice: 2d10+15, per_level: 1 }

restore mana:
  description: Restores mana. It costs more than it gives, so it is best drunk.
  target: ally
  mana: 120
  effects:
    - { do: restore, pool: mana, dice: 2d10+30, per_level: 1 }

cure blindness:
  description: Restores sight.
  target: ally
  mana: 6
  effects:
    - { do: cure, affects: [blind] }

cure poison:
  description: Draws out poison.
  aliases: [cure disease]
  target: ally
  mana: 6
  effects:
    - { do: cure, affects: [poison] }

remove curse:
  description: Lifts a curse, from the target and from all that it carries.
  target: ally
  mana: 10
  effects:
    - { do: cure, affects: [curse] }

# Protection

armor:
  description: Makes the target harder to hit.
  aliases: [armour]
  target: ally
  mana: 6
  effects:
    - do: affect
      modifiers: { armor: -20 }
      ticks: 24
      begins: The air stiffens around you.
      ends: The air around you softens.

shield:
  description: A wall of force that turns blows.
  target: ally
  mana: 12
  effects:
    - do: affect
      modifiers: { armor: -20 }
      ticks: 8
      ticks_per_level: 0.5
      begins: A wall of force rises before you.
      ends: Your wall of force falls.

stone skin:
  description: Hardens your skin.
  aliases: [dragonskin]
  target: self
  mana: 20
  effects:
    - do: affect
      modifiers: { armor: -40 }
      ticks: 8
      ticks_per_level: 0.5
      begins: Your skin turns hard and grey.
      seen: $n turns hard and grey.
      ends: Your skin softens.

bless:
  description: Improves aim and saving throws.
  target: ally
  mana: 6
  effects:
    - do: affect
      modifiers: { hitroll: 2, saves: -2 }
      ticks: 12
      ticks_per_level: 0.5
      begins: A quiet confidence fills you.
      ends: Your blessing fades.

protection:
  description: Takes a quarter off the harm that the evil do.
  aliases: [protection evil]
  target: ally
  mana: 10
  effects:
    - do: affect
      affects: [protect]
      ticks: 12
      ticks_per_level: 0.5
      begins: A ward against evil closes around you.
      ends: Your ward against evil fails.

sanctuary:
  description: Halves all harm from enemies.
  target: ally
  mana: 70
  effects:
    - do: affect
      affects: [sanctuary]
      ticks: 2
      ticks_per_level: 0.1
      begins: A white light shelters you.
      seen: A white light shelters $n.
      ends: The sheltering light goes out.

fireshield:
  description: A shield of flame that hurts whoever strikes you.
  target: self
  mana: 60
  effects:
    - do: affect
      affects: [fireshield]
      ticks: 2
      ticks_per_level: 0.1
      begins: You are ringed with flame.
      seen: $n is ringed with flame.
      ends: Your ring of flame dies away.

shockshield:
  description: A shield of sparks that hurts whoever strikes you.
  target: self
  mana: 60
  effects:
    - do: affect
      affects: [shockshield]
      ticks: 2
      ticks_per_level: 0.1
      begins: You are ringed with sparks.
      seen: $n is ringed with sparks.
      ends: Your ring of sparks dies away.

iceshield:
  description: A shield of frost that hurts whoever strikes you.
  target: self
  mana: 60
  effects:
    - do: affect
      affects: [iceshield]
      ticks: 2
      ticks_per_level: 0.1
      begins: You are ringed with frost.
      seen: $n is ringed with frost.
      ends: Your ring of frost dies away.

valiance:
  description: Improves saving throws.
  aliases: [inner warmth, blazebane]
  target: ally
  mana: 12
  effects:
    - do: affect
      modifiers: { saves: -3 }
      ticks: 12
      ticks_per_level: 0.5
      begins: Your courage rises.
      ends: Your courage settles.

# Enhancement

giant strength:
  description: Adds to strength.
  aliases: [kindred strength]
  target: ally
  mana: 15
  effects:
    - do: affect
      modifiers: { str: 2 }
      ticks: 12
      ticks_per_level: 0.5
      begins: Power floods your limbs.
      ends: Your limbs feel ordinary again.

slink:
  description: Adds to dexterity.
  target: ally
  mana: 15
  effects:
    - do: affect
      modifiers: { dex: 2 }
      ticks: 12
      ticks_per_level: 0.5
      begins: You feel as supple as a cat.
      ends: You feel less supple.

dragon wit:
  description: Adds to intelligence.
  target: ally
  mana: 15
  effects:
    - do: affect
      modifiers: { int: 2 }
      ticks: 12
      ticks_per_level: 0.5
      begins: Your thoughts race.
      ends: Your thoughts slow to a walk.

sagacity:
  description: Adds to wisdom.
  target: ally
  mana: 15
  effects:
    - do: affect
      modifiers: { wis: 2 }
      ticks: 12
      ticks_per_level: 0.5
      begins: Much becomes clear to you.
      ends: Your insight dims.

elven beauty:
  description: Adds to charisma.
  target: ally
  mana: 15
  effects:
    - do: affect
      modifiers: { cha: 2 }
      ticks: 12
      ticks_per_level: 0.5
      begins: You have never looked better.
      ends: Your glamour fades.

haste:
  description: Gives one more blow in each round.
  target: ally
  mana: 40
  effects:
    - do: affect
      affects: [haste]
      ticks: 2
      ticks_per_level: 0.1
      begins: The world slows around you.
      ends: The world catches up with you.

fly:
  description: Lifts the target into the air.
  target: ally
  mana: 12
  effects:
    - do: affect
      affects: [flying]
      ticks: 12
      ticks_per_level: 0.5
      begins: The ground lets go of you.
      seen: $n lifts off the ground.
      ends: You drift back to the ground.

aqua breath:
  description: Lets the target breathe under water.
  target: ally
  mana: 15
  effects:
    - do: affect
      affects: [aqua_breath]
      ticks: 12
      ticks_per_level: 0.5
      begins: Gills open in your neck.
      ends: Your gills close.

pass door:
  description: Lets you walk through most closed doors.
  target: self
  mana: 20
  effects:
    - do: affect
      affects: [pass_door]
      ticks: 2
      ticks_per_level: 0.2
      begins: You thin to a mist.
      ends: You are solid again.

invis:
  description: Makes the target invisible until it attacks.
  aliases: [invisibility]
  target: ally
  mana: 10
  effects:
    - do: affect
      affects: [invisible]
      ticks: 12
      ticks_per_level: 0.5
      begins: You vanish from sight.
      seen: $n vanishes.
      ends: You can be seen again.

mass invis:
  description: Makes your whole group invisible.
  target: group
  mana: 30
  effects:
    - do: affect
      affects: [invisible]
      ticks: 12
      ticks_per_level: 0.5
      begins: You vanish from sight.
      seen: $n vanishes.
      ends: You can be seen again.

# Knowledge

detect invis:
  description: Shows the invisible.
  aliases: [detect invisibility]
  target: ally
  mana: 6
  effects:
    - do: affect
      affects: [detect_invis]
      ticks: 12
      ticks_per_level: 0.5
      begins: Unseen things take on edges.
      ends: Unseen things slip from your sight.

detect hidden:
  description: Shows those who hide.
  target: ally
  mana: 6
  effects:
    - do: affect
      affects: [detect_hidden]
      ticks: 12
      ticks_per_level: 0.5
      begins: The shadows give up their secrets.
      ends: The shadows deepen again.

detect magic:
  description: Shows which things are magical.
  target: ally
  mana: 5
  effects:
    - do: affect
      affects: [detect_magic]
      ticks: 12
      ticks_per_level: 0.5
      begins: Magic begins to glitter in your sight.
      ends: Magic no longer glitters for you.

detect evil:
  description: Shows who and what is evil.
  target: ally
  mana: 5
  effects:
    - do: affect
      affects: [detect_evil]
      ticks: 12
      ticks_per_level: 0.5
      begins: You grow alert to evil.
      ends: Your sense of evil dulls.

infravision:
  description: Gives sight in the dark.
  target: ally
  mana: 6
  effects:
    - do: affect
      affects: [infrared]
      ticks: 12
      ticks_per_level: 0.5
      begins: The dark turns grey and clear.
      ends: The dark closes in again.

identify:
  description: Tells all about an item that you carry, or the measure of someone.
  aliases: [detect poison, know alignment]
  target: anything
  mana: 12
  effects:
    - { do: identify }

farsight:
  description: Shows the place where someone is.
  aliases: [scry]
  target: distant
  mana: 20
  effects:
    - { do: scry }

# Travel

word of recall:
  description: Takes you back to where you began, even from a fight.
  target: self
  mana: 15
  effects:
    - { do: transport, to: start }

teleport:
  description: Throws you to a random place.
  target: self
  mana: 30
  effects:
    - { do: transport, to: anywhere }

summon:
  description: Brings a member of your group, or a mob, to you.
  target: distant
  mana: 45
  peaceful: true
  effects:
    - { do: transport, to: caster }

gate:
  description: Takes you to someone.
  aliases: [astral walk]
  target: distant
  mana: 60
  peaceful: true
  effects:
    - { do: transport, to: target }

# Making

create food:
  description: Conjures a meal.
  target: self
  mana: 6
  effects:
    - do: create
      ticks: 10
      item: { keywords: cake mooncake, short: a mooncake, type: food, hours: 24 }

create water:
  description: Fills a drink container.
  target: item
  mana: 5
  effects:
    - { do: fill }

create spring:
  description: Conjures a spring to drink from.
  target: self
  mana: 15
  effects:
    - do: create
      ticks: 5
      item: { keywords: spring, short: a bubbling spring, type: fountain, flags: [notake] }

create fire:
  description: Conjures a fire that lights the room.
  target: self
  mana: 10
  effects:
    - do: create
      ticks: 5
      item: { keywords: fire, short: a smokeless fire, type: light, flags: [notake, glow] }

continual light:
  description: Conjures a light that never burns out.
  target: self
  mana: 8
  effects:
    - do: create
      ticks: 10
      item: { keywords: mote light, short: a mote of moonlight, type: light, flags: [glow] }

enchant weapon:
  description: Makes a plain weapon magical, surer and sharper.
  target: item
  mana: 90
  peaceful: true
  effects:
    - { do: enchant, type: weapon, modifiers: { hitroll: 2, damroll: 2 } }

enchant armor:
  description: Makes plain armour magical and stronger.
  target: item
  mana: 90
  peaceful: true
  effects:
    - { do: enchant, type: armor, modifiers: { armor: -3 } }
