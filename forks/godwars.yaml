# GodWars, and heirs such as Dystopia 1 and Lords of War.
from: merc

object.Q: skip~ skip~ skip~ skip~ skip~ skip~ skip skip # a power, with its six messages
room.T: skip~ skip~ skip~ skip~ skip skip skip # what happens when certain words are said

mob_flags: { 11: mount, 12: noparts, 13: noexp }
affects: { 6: shadowplane, 14: ethereal, 21: polymorph, 22: shadowsight, 23: webbed, 24: contraception }
item_types:
  {
    27: portal,
    28: egg,
    29: voodoo,
    30: stake,
    31: missile,
    32: ammo,
    33: quest,
    34: questcard,
    35: questmachine,
    36: symbol,
    37: book,
    38: page,
    39: tool,
  }
object_flags: { 2: thrown, 3: keep, 4: vanish, 14: loyal, 15: shadowplane }
wear_flags: { 15: face }
room_flags: { 14: no_teleport, 15: total_darkness }

# Either of those two parts.
signs:
  - '^Q *\n(?:[^~]{0,400}~){6}\s*-?\d+ -?\d+ *$'
  - '^T *\n(?:[^~]{0,2000}~){4}\s*-?\d+ -?\d+ -?\d+ *$'
