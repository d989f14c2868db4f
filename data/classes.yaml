warrior:
  description: Tough, and the best with weapons.
  modifiers: { str: 3, con: 2, max_hit: 4 }
  hit_per_level: 12
  mana_per_level: 2
  outfit:
    - {
        keywords: falchion notched,
        short: a notched falchion,
        type: weapon,
        wear: [wield],
        damage: 1d3+2,
        attack: slash,
      }
    - { keywords: jerkin studded, short: a studded jerkin, type: armor, wear: [body], armor: 4 }
    - { keywords: lamp moonstone light, short: a moonstone lamp, type: light }
  learns:
    kick: 1
    parry: 1
    search: 1
    scan: 1
    rescue: 3
    bash: 4
    second attack: 5
    enhanced damage: 8
    disarm: 11
    dodge: 14
    track: 16
    third attack: 22

mage:
  description: Frail, with spells that end a fight quickly.
  modifiers: { int: 4, wis: 1 }
  hit_per_level: 7
  mana_per_level: 12
  outfit:
    - { keywords: cane ash, short: an ash cane, type: weapon, wear: [wield], damage: 1d3+2, attack: thwack }
    - { keywords: robe patched, short: a patched robe, type: armor, wear: [body], armor: 3 }
    - { keywords: lamp moonstone light, short: a moonstone lamp, type: light }
  learns:
    magic missile: 1
    search: 1
    scan: 1
    detect magic: 2
    armor: 2
    chill touch: 3
    detect invis: 4
    continual light: 4
    invis: 5
    burning hands: 6
    infravision: 6
    faerie fire: 7
    giant strength: 7
    refresh: 8
    shield: 8
    shocking grasp: 9
    fly: 10
    identify: 10
    weaken: 11
    blindness: 12
    lightning bolt: 12
    sleep: 13
    enchant weapon: 14
    charm person: 15
    teleport: 15
    colour spray: 16
    dispel magic: 16
    stone skin: 17
    dodge: 18
    enchant armor: 18
    energy drain: 19
    dragon wit: 19
    aqua breath: 20
    farsight: 21
    fireball: 22
    pass door: 24
    slink: 24
    mass invis: 25
    cancellation: 26
    word of recall: 27
    haste: 28
    second attack: 30
    acid blast: 32
    gate: 34
    fireshield: 36
    shockshield: 42
    iceshield: 48

cleric:
  description: Heals and protects, and holds up in a fight.
  modifiers: { wis: 4, con: 1, max_hit: 2 }
  hit_per_level: 9
  mana_per_level: 10
  outfit:
    - {
        keywords: cudgel oak,
        short: an oak cudgel,
        type: weapon,
        wear: [wield],
        damage: 1d3+2,
        attack: pound,
      }
    - { keywords: habit quilted, short: a quilted habit, type: armor, wear: [body], armor: 3 }
    - { keywords: lamp moonstone light, short: a moonstone lamp, type: light }
  learns:
    cure light: 1
    cause light: 1
    search: 1
    scan: 1
    armor: 2
    create water: 2
    create food: 3
    detect evil: 3
    bless: 4
    continual light: 4
    refresh: 5
    cure blindness: 5
    cure serious: 6
    cause serious: 7
    detect invis: 7
    cure poison: 8
    blindness: 8
    protection: 9
    earthquake: 10
    detect hidden: 10
    cure critical: 11
    identify: 11
    cause critical: 12
    poison: 12
    remove curse: 13
    dispel evil: 14
    create spring: 14
    word of recall: 15
    curse: 15
    parry: 16
    summon: 16
    flamestrike: 17
    fly: 18
    sagacity: 18
    sanctuary: 20
    call lightning: 21
    heal: 22
    dispel magic: 23
    second attack: 24
    valiance: 25
    harm: 28
    gate: 36

thief:
  description: Quick and quiet, and deadly from behind.
  modifiers: { dex: 4, lck: 1, max_hit: 2 }
  hit_per_level: 10
  mana_per_level: 3
  outfit:
    - {
        keywords: stiletto thin,
        short: a thin stiletto,
        type: weapon,
        wear: [wield],
        damage: 1d3+2,
        attack: stab,
      }
    - { keywords: doublet dark, short: a dark doublet, type: armor, wear: [body], armor: 3 }
    - { keywords: lamp moonstone light, short: a moonstone lamp, type: light }
  learns:
    backstab: 1
    dodge: 1
    search: 1
    scan: 1
    hide: 1
    sneak: 2
    pick: 3
    steal: 4
    second attack: 6
    track: 7
    kick: 9
    parry: 12
    disarm: 14
    enhanced damage: 16
    third attack: 28
