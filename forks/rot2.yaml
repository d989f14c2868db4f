# Realms of Thoth 2, whose mobs have a second column of act flags.
from: rot

mob.flags: act skip affects shields alignment group

signs: ['^\w+ \w+ \w+ [A-E]*H[K-SU-Y]* -?\d+ \d+ *\n\d+ -?\d+ \d+d']
signs_against: ['^\w+ \w+ (?:\w*H\w* \w+|\w+ \w*[FJTZ]\w*) -?\d+ \d+ *\n\d+ -?\d+ \d+d']
