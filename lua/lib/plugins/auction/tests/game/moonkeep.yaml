plugins:
  auction: { auctioneers: [1], minutes: 10, most_lots_each: 2 }
