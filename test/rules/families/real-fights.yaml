# What the real servers gave: SmaugFUSS at f74687c, and ROM 2.4b6 as QuickMUD has it.
#
# Method. Each server was built from its source and, once booted, ran its own combat, mob and tick updates at their
# usual ratios, with no waiting. Each line is the mean of 300 fights in a room with no exits, against a new mob that
# wears what its reset gave it. The fighter is a human warrior who opens the fight and types nothing more, with
# strength 16, other attributes 13, alignment 0, and health that is topped up each round. It knows parry and its
# weapon to 75%; from level 10, second attack and enhanced damage; and from 25, dodge and third attack. Skills do not
# improve. In SmaugFUSS its mental state is 0 and -10 by turns.
#
#   bare:  no weapon, armour 100. Tried at levels 2 and 10, and against Darkhaven's guard.
#   armed: a slashing sword of (2 + level/10)d6, replaced if lost; armour 100 - 4 x level; hitroll and damroll of two
#          thirds of its level.
#
# SmaugFUSS counts a character's kills of each mob, and the cleverer of the two learns from them. To repeat a line,
# clear that count before each fight: 6117 then takes 21 to 23 rounds, and without that ever more.
#
# Stock mobs are eight for each level, evenly spaced by vnum among those within 1, 1, 2 and 5 levels of it that a reset
# loads, that can be seen and hurt, and that offer no service. A case is left out if the fighter won fewer than nine
# fights in ten within 300 rounds. Our own mobs are those of the .are files beside this one.
#
# [level of the fighter, vnum, kit, rounds to win, health lost, experience gained]
smaug:
  own:
    - [2, 31901, bare, 6.8, 11, 289]
    - [2, 31901, armed, 2.2, 1, 280]
    - [10, 31902, bare, 43.1, 636, 190]
    - [10, 31902, armed, 4.2, 27, 209]
    - [25, 31903, armed, 3.7, 37, 2746]
    - [50, 31904, armed, 23.8, 855, 0]
  stock:
    - [2, 102, bare, 8.3, 7, 26]
    - [2, 102, armed, 2.9, 1, 29]
    - [2, 3413, bare, 50.7, 289, 885]
    - [2, 3413, armed, 14.1, 43, 928]
    - [2, 6602, bare, 26.8, 95, 590]
    - [2, 6602, armed, 8.7, 15, 652]
    - [2, 7003, bare, 15.2, 34, 377]
    - [2, 7003, armed, 5.7, 8, 415]
    - [2, 10310, bare, 3.7, 2, 19]
    - [2, 10310, armed, 1.8, 0, 22]
    - [2, 10317, bare, 3.6, 2, 23]
    - [2, 10317, armed, 1.7, 0, 25]
    - [2, 10324, bare, 3.6, 2, 19]
    - [2, 10324, armed, 1.6, 0, 20]
    - [2, 10331, bare, 3.6, 2, 19]
    - [2, 10331, armed, 1.7, 0, 20]
    - [10, 805, bare, 55.2, 1135, 303]
    - [10, 805, armed, 4.3, 43, 304]
    - [10, 1501, bare, 61.2, 657, 237]
    - [10, 1501, armed, 4.5, 22, 233]
    - [10, 1531, bare, 48.9, 400, 220]
    - [10, 1531, armed, 3.6, 11, 219]
    - [10, 1549, bare, 54.0, 330, 210]
    - [10, 1549, armed, 4.1, 10, 219]
    - [10, 2426, bare, 62.1, 1171, 227]
    - [10, 2426, armed, 3.9, 37, 236]
    - [10, 6513, bare, 43.3, 1483, 232]
    - [10, 6513, armed, 3.3, 49, 233]
    - [10, 7045, bare, 48.3, 1161, 210]
    - [10, 7045, armed, 3.7, 39, 224]
    - [10, 24839, armed, 37.7, 28, 197]
    - [25, 802, armed, 5.2, 127, 2791]
    - [25, 808, armed, 15.2, 397, 2820]
    - [25, 809, armed, 15.7, 792, 2828]
    - [25, 3404, armed, 3.6, 82, 3401]
    - [25, 6112, armed, 41.6, 3183, 3531]
    - [25, 6117, armed, 28.8, 414, 2802]
    - [25, 21058, armed, 10.6, 588, 2888]
    - [50, 2, armed, 179.8, 606, 0]
    - [50, 106, armed, 21.7, 344, 0]
    - [50, 10335, armed, 223.2, 631, 0]
    - [50, 10339, armed, 222.9, 637, 0]
    - [50, 10351, armed, 1.4, 8, 0]
    - [50, 10354, armed, 1.0, 0, 0]
    - [50, 10497, armed, 10.8, 6, 0]
    - [50, 24825, armed, 77.5, 3169, 0]
    - [50, 21037, bare, 48.8, 1620, 0]
    - [50, 21037, armed, 2.3, 8, 0]
rom:
  own:
    - [2, 31901, bare, 187.7, 562, 141]
    - [2, 31901, armed, 7.6, 12, 145]
    - [10, 31902, armed, 8.3, 32, 18]
    - [25, 31903, armed, 14.6, 226, 5]
    - [50, 31904, armed, 27.4, 1385, 4]
  stock:
    - [2, 101, bare, 24.5, 17, 117]
    - [2, 101, armed, 1.6, 0, 65]
    - [2, 619, armed, 12.6, 13, 352]
    - [2, 2322, bare, 187.7, 286, 390]
    - [2, 2322, armed, 7.6, 6, 399]
    - [2, 3400, bare, 81.0, 72, 118]
    - [2, 3400, armed, 3.9, 2, 116]
    - [2, 3711, armed, 9.9, 10, 354]
    - [2, 6102, armed, 12.6, 27, 173]
    - [2, 7001, bare, 73.8, 166, 241]
    - [2, 7001, armed, 2.0, 1, 159]
    - [2, 9404, bare, 189.2, 285, 144]
    - [2, 9404, armed, 7.3, 6, 143]
    - [10, 110, armed, 6.1, 10, 17]
    - [10, 1603, armed, 6.8, 14, 49]
    - [10, 2241, armed, 7.1, 217, 37]
    - [10, 4106, armed, 6.5, 29, 29]
    - [10, 5306, armed, 6.1, 22, 37]
    - [10, 7011, armed, 6.9, 14, 50]
    - [10, 8702, armed, 8.0, 22, 22]
    - [10, 9403, armed, 5.6, 9, 14]
    - [25, 305, armed, 14.4, 106, 13]
    - [25, 1338, armed, 10.9, 97, 7]
    - [25, 2202, armed, 20.1, 262, 26]
    - [25, 2320, armed, 18.1, 187, 16]
    - [25, 6302, armed, 14.8, 869, 14]
    - [25, 7812, armed, 16.3, 131, 13]
    - [25, 9007, armed, 48.1, 1699, 16]
    - [25, 9313, armed, 34.2, 610, 17]
    - [50, 10411, armed, 83.0, 2802, -13]
    - [50, 10430, armed, 105.1, 4133, 5]
    - [50, 10435, armed, 118.7, 3785, 8]
    - [50, 10445, armed, 122.7, 5668, 18]
    - [50, 10452, armed, 156.3, 6150, 12]
    - [50, 10459, armed, 158.8, 3082, 13]
    - [50, 10465, armed, 156.3, 5470, 13]
