# The vnums of the mobs who keep a counter. They all serve the same accounts.
bankers: []
# How many items an account holds, with those inside bags.
most_items: 100
# How long the account of a deleted character is kept, in case staff restore the character.
days_kept: 30

_vnums: { bankers: mob }
