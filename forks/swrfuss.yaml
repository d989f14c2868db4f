# Star Wars Reality, in SmaugFUSS's format.
from: fuss

words:
  {
    device: wand,
    droid_corpse: corpse,
    burried: buried,
    paralysis: _paralysis,
    ocean floor: oceanfloor,
    water swim: water_swim,
    water noswim: water_noswim,
  }

signs: ['^VIPFlags .*~$', '^Attribs +-?\d+(?: -?\d+){7} *$']
