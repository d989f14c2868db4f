# Dystopia 2, a GodWars that dropped the unused columns and closed the gaps in its tables.
from: godwars

mob.flags: act affects alignment
mob.level: level skip skip skip skip skip # toughness, and more blows, damage, parries and dodges
mob.gold: none
mob.position: [sex skip, letter]
object.texts: keywords short long
object.cost: weight cost
room.flags: flags sector
# What an extra description does when it is pushed, pulled or touched.
object.E: skip~ skip~ skip skip skip
room.E: skip~ skip~ skip skip skip

mob_flags: [npc, sentinel, scavenger, aggressive, stayarea, wimpy, fish, noswim, none, mountable]
affects: { 6: beacon, 8: fireshield, 16: mindblank, 17: charm, 18: flying, 19: pass_door, 20: polymorph }
item_types:
  [
    none,
    light,
    scroll,
    wand,
    staff,
    weapon,
    treasure,
    armor,
    potion,
    furniture,
    trash,
    container,
    drinkcon,
    key,
    food,
    money,
    boat,
    corpse,
    corpse_pc,
    fountain,
    pill,
    portal,
  ]
room_flags: [dark, none, nomob, indoors, private, safe, norecall, dispel_magic, total_darkness]
sectors: { 8: underground }
wear_slots: { 20: face }
# A door is a set of flags.
doors: []

colours:
  {
    '#n': '&D',
    '##': '#',
    '#8': '&x',
    '#0': '&z',
    '#r': '&r',
    '#R': '&R',
    '#g': '&g',
    '#G': '&G',
    '#o': '&O',
    '#y': '&Y',
    '#l': '&b',
    '#L': '&B',
    '#p': '&p',
    '#P': '&P',
    '#c': '&c',
    '#C': '&C',
    '#7': '&w',
    '#9': '&W',
    '#u': '&u',
  }

# A mob's three lines of numbers, and its S on a line of its own.
signs: ['^~\s*\n\d+ \d+ -?\d+ *\n\d+(?: -?\d+){5} *\n\d+ \d+ *\nS *$']
