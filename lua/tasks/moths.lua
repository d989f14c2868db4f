return {
  name = "A light to fly by",
  description = "They used to fly to the moon in the lake, and leave me alone. Thin them out. Then go to the "
    .. "mushroom ring and SAY 'lights out', so that the rest get the idea.",
  giver = 10500,
  min_level = 4,
  stages = {
    { id = "cull", objectives = { { id = "moths", kill = 10510, count = 6 } } },
    { id = "warn", objectives = { { id = "words", say = "lights out", room = 10509 } } },
  },
  thanks = "It is no cure. For that you want the island, and the bandits at the toll have the only key.",
  reward = { exp = 700, item = 10503 },
}
