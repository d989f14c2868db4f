# What it takes to found a clan.
least_level: 5
fee: 500
most_clans: 100
most_members: 200
# The vnums of rooms. Each new clan is given the first that is free.
halls: []
# Where a clan with no hall reaches its vault. Without one, that is the start room.
lodge: null

_vnums: { halls: room, lodge: room }
