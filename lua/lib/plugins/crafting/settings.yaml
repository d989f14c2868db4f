# By the name that players type. Only `makes` and `needs` are required. A range is [least, most].
#
#   eelskin gloves:
#     makes: 10404             # the vnum of the object that it starts from
#     needs: { 10408: 2 }      # what is used up: vnums, and how many of each
#     rooms: [10305]           # where it can be made. Anywhere, if left out
#     level: 3                 # the least level of the maker
#     fee: 10                  # in coins
#     name: a pair of eelskin gloves
#     keywords: gloves eelskin
#     cost: 15                 # what shops take it to be worth
#     armor: [2, 4]
#     damage: 2d4              # for a weapon, with
#     damage_bonus: [0, 2]
#     modifiers: { dex: [0, 1] }
recipes: {}
