return {
  name = "Wax for the lanterns",
  description = "The lamplighter has run out again. Take three blocks from the garden: leave one at the first dark "
    .. "lantern on your way, and bring him the rest.",
  giver = 10403,
  receiver = 10500,
  min_level = 3,
  stages = {
    { id = "load", objectives = { { id = "blocks", get = 10403, count = 3 } } },
    { id = "carry", objectives = {
      { id = "leave", drop = 10403, room = 10501, text = "DROP a block on the Lantern Path" },
      { id = "keep", possess = 10403, count = 2 },
    } },
  },
  thanks = "That will last until about midnight, with these moths.",
  reward = { exp = 400, gold = 30 },
}
