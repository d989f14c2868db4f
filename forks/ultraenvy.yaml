# UltraEnvy.
from: envy

sections: { NEWOBJECTS: OBJECTS }
object.values: value~ value~ value~ value~ value~
object.A: location modifier skip?

affects: { 28: detect_good, 29: protect_good, 30: plague }
item_types: { 28: portal, 29: warp_stone, 30: clothing, 31: missileweapon, 32: ammo, 33: gem }
wear_flags: { 15: missile }
wear_slots: { 19: missile_wield }
sectors: { 11: ice }
# A door is a set of flags.
doors: []
exit_flags: { 3: bashed, 4: bashproof, 7: eatkey, 8: jammed, 9: secret }

signs: ['^#NEWOBJECTS\s+#[1-9]\d*\n(?:[^~]*~){4}\s*\d+ \d+ \d+\n(?:[^~\n]*~){5}']
