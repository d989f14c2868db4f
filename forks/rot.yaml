# Realms of Thoth 1.4, and the many games that began as it.
from: rom

mob.flags: act affects shields alignment group
mob.D: skip~ # what it says as it dies
mob.T: skip~ # what it says when idle
mob.C: skip~ # its clan
object.C: skip~ # the clan that may use it
object.G: skip~ # the class that may use it
room.G: skip~ # the class that may enter
room.R: skip~ # the race that may enter
room.T: skip # where a transfer room leads

# Four affects have moved to the shields.
affects: { B: none, H: none, L: farsight, N: none, O: none }
shields:
  {
    A: protect_voodoo,
    B: invisible,
    C: iceshield,
    D: fireshield,
    E: shockshield,
    H: sanctuary,
    N: protect_evil,
    O: protect_good,
  }
mob_flags:
  {
    D: key,
    E: ranger,
    L: druid,
    M: no_body,
    N: drops_all,
    P: vampire,
    X: satan,
    Z: priest,
    dd: banker,
    ee: questmaster,
  }
item_types: { 35: demon_stone, 36: exit, 37: pit, 38: passbook }
words: { pit: container }
wear_flags: { R: face }
wear_slots: { 19: dual_wield, 20: face }
room_flags: { U: clan_entrance, V: arena, X: locked }

# Sanctuary among shields in the third column, and no affects there or sanctuary before it.
signs: ['^\w+ \w+ [A-E]*H[K-SU-Y]* -?\d+ \d+ *\n\d+ -?\d+ \d+d']
signs_against: ['^\w+ (?:\w*H\w* \w+|\w+ \w*[FJTZ]\w*) -?\d+ \d+ *\n\d+ -?\d+ \d+d']
