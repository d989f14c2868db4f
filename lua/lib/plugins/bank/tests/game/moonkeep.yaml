plugins:
  bank: { bankers: [1], most_items: 3 }
