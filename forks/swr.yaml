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
    54: shortbow,
    55: longbow,
    56: crossbow,
    57: ammo,
    58: quiver,
    59: shovel,
    60: salve,
    61: rawspice,
    62: lens,
    63: crystal,
    64: duraplast,
    65: battery,
    66: toolkit,
    67: durasteel,
    68: oven,
    69: mirror,
    70: circuit,
    71: superconductor,
    72: comlink,
    73: medpac,
    74: fabric,
    75: rare_metal,
    76: magnet,
    77: thread,
    78: spice,
    79: smut,
    80: wand,
    81: spacecraft,
    82: grenade,
    83: landmine,
    84: government,
    85: corpse,
    86: bolt,
    87: chemical,
  }

signs: ['^-?\d+ -?\d+ -?\d+ Z *\n(?:.+\n){6}-?\d+(?: -?\d+){7} *\n-?\d+(?: -?\d+){7} *$']
