plugins:
  crafting:
    recipes:
      honed blade: { makes: 1, needs: { 1: 1 } }
      iron knife:
        makes: 1
        needs: { 2: 2 }
        rooms: [1]
        fee: 3
        damage: 2d4
        damage_bonus: [1, 3]
        modifiers: { dex: [1, 2] }
