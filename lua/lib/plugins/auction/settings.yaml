# The vnums of the mobs who take items to sell. Players can look and bid from anywhere.
auctioneers: []
# How long a lot is open, in minutes of real time.
minutes: 60
# A late bid keeps a lot open for at least this many minutes more.
last_call_minutes: 2
# A bid must beat the last by this percentage, and by at least one coin.
least_raise_percent: 5
# How many lots one player may have open, and all players together.
most_lots_each: 5
most_lots: 200

_vnums: { auctioneers: mob }
