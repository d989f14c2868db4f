plugins:
  post: { clerks: [1], most_parcels: 2, most_items: 3 }
