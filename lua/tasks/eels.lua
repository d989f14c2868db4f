return {
  name = "Skins for the ferry",
  description = "If the water ever comes back I shall want the boat patched. Nothing does it like eel skin.",
  giver = 10407,
  min_level = 3,
  repeatable = 10,
  objectives = { { id = "skins", collect = 10408, from = 10413, chance = 60, count = 3 } },
  thanks = "That is one hole. She has a good many.",
  reward = { exp = 350, gold = 45 },
}
