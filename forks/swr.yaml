# Star Wars Reality, in SMAUG's classic format.
from: smaug

# A mob whose letter is Z has one line more, of the planets on which it matters.
mob.combat:
  - hitroll damroll parts resistant immune susceptible offences defences
  - skip skip skip skip skip skip skip skip

mob_flags: { 22: polymorphed, 25: nokill, 26: droid, 27: nocorpse }
affects: { 6: weaken }
races:
  [
    human,
    wookiee,
    twi'lek,
    rodian,
    hutt,
    mon calamari,
    noghri,
    gamorrean,
    jawa,
    adarian,
    ewok,
    verpine,
    defel,
    trandoshan,
    chadra-fan,
    quarren,
    duinuogwuin,
  ]
classes: []
room_flags:
  {
    1: reserved,
    4: can_land,
    5: can_fly,
    6: no_drive,
    8: bank,
    11: none,
    20: player_home,
    21: empty_home,
    23: hotel,
    25: refinery,
    26: factory,
    27: republic_recruit,
    28: empire_recruit,
    29: spacecraft,
    31: auction,
  }
object_flags:
  {
    3: hutt_size,
    4: contraband,
    14: antisoldier,
    16: antihunter,
    17: antijedi,
    18: small_size,
    19: large_size,
    22: anticitizen,
    23: antisith,
    24: antipilot,
    31: human_size,
  }
item_types:
  {
    54: fuel,
    55: shortbow,
    56: longbow,
    57: crossbow,
    58: ammo,
    59: quiver,
    60: shovel,
    61: salve,
    62: rawspice,
    63: lens,
    64: crystal,
    65: duraplast,
    66: battery,
    67: toolkit,
    68: durasteel,
    69: oven,
    70: mirror,
    71: circuit,
    72: superconductor,
    73: comlink,
    74: medpac,
    75: fabric,
    76: rare_metal,
    77: magnet,
    78: thread,
    79: spice,
    80: smut,
    81: wand,
    82: spacecraft,
    83: grenade,
    84: landmine,
    85: government,
    86: corpse,
    87: bolt,
    88: chemical,
  }

signs: ['^-?\d+ -?\d+ -?\d+ Z *\n(?:.+\n){6}-?\d+(?: -?\d+){7} *\n-?\d+(?: -?\d+){7} *$']
