# The vnums of the mobs who handle the post. A parcel can be collected from any of them.
clerks: []
# Days of real time before an unclaimed parcel goes back to its sender.
days: 14
# How many parcels one player may have in the post.
most_parcels: 10
# How many items a parcel holds, with those inside bags.
most_items: 20

_vnums: { clerks: mob }
