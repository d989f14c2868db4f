auction:
  aliases: [auctions, auctioneer]
  text: |
    Hand an item to an auctioneer, and anyone can bid for it, from anywhere.

      &Yauction&D                  list the lots
      &Yauction show 3&D           look closely at lot 3
      &Ybid 3 120&D                bid 120 coins for it
      &Yauction sell sword 100&D   offer your sword, for 100 coins or more
      &Yauction cancel 3&D         take back a lot that has no bid
      &Yauction collect&D          take what you had no room for

    The house holds your bid, and pays it back if you are outbid. When the time
    is up, the highest bidder gets the item and the seller gets the coins. An
    unsold item goes home. If you are away, it all waits for your next login.
