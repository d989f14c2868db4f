# Eye of the Storm, an Envy, and its heirs such as Maelstrom.
from: envy

mob.flags: act affects skip alignment letter
# Gold, silver, copper and experience.
mob.gold: gold skip skip experience
mob.position: [position default_position sex, skip skip skip]
mob.F: skip skip
# The classes and the races that are barred come before the wear flags.
object.type: type flags skip skip wear level
# Then come what it does when invoked, and what it joins with or parts into.
object.cost: [weight cost skip skip rent, skip skip, skip~, skip skip, skip skip skip]

directions: { 6: northwest, 7: northeast, 8: southwest, 9: southeast }
wear_slots:
  [
    light,
    finger1,
    finger2,
    neck1,
    neck2,
    body,
    head,
    eyes,
    face,
    none,
    none,
    legs,
    feet,
    hands,
    arms,
    shield,
    about,
    waist,
    wrist1,
    wrist2,
    wield,
    dual_wield,
    hold,
    ears,
    none,
    ankle1,
    ankle2,
  ]
wear_flags: { 15: orbit, 16: face, 17: eyes, 19: ears, 20: ankle }
affects:
  {
    6: haste,
    11: flaming,
    14: vibrating,
    21: stun,
    24: peace,
    25: fireshield,
    26: shockshield,
    27: iceshield,
    28: chaos,
  }
item_types: { 11: noteboard, 27: lens, 28: liquid, 29: portal, 30: voodoo, 31: berry }

signs: ['^\d+ -?\d+ \d+ \d+ \d+ -?\d+ *\n(?:[^~\n]*~){4} *\n-?\d+(?: -?\d+){4} *\n']
