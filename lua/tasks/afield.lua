return {
  name = "Further afield",
  description = "You have outgrown the cellars. The Lantern Wood lies east of the village.",
  automatic = true,
  min_level = 4,
  max_level = 6,
  objectives = { { id = "camps", visit = { 10502, 10523 }, count = 2, text = "find the lamplighter and the hermit" } },
  reward = { exp = 200 },
}
