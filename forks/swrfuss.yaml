# Star Wars Reality, in SmaugFUSS's format.
from: fuss

words: { device: wand, droid_corpse: corpse, burried: buried, paralysis: _paralysis }

signs: ['^VIPFlags .*~$', '^Attribs +-?\d+(?: -?\d+){7} *$']
