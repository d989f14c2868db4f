# EnvyMud 2.
from: merc

mob.position: position race~ sex
object.values: value~ value~ value~ value~
sections: { RECALL: skip, GAMES: skip }

mob_flags: { 11: gamble }
affects:
  {
    11: change_sex,
    14: polymorph,
    21: waterwalk,
    22: summoned,
    23: mute,
    24: aqua_breath,
    25: vampire_bite,
    26: ghoul,
    27: flaming,
  }
object_flags: { 14: poisoned, 15: vampire_bane, 16: holy }
room_flags: { 4: underground, 14: silence }
wear_slots: { 18: dual_wield }

# A race among a mob's last numbers.
signs: ['d\d+\+-?\d+ *\n-?\d+ -?\d+ *\n\d+ [A-Za-z][^~\n]{0,30}~ *\d *$']
