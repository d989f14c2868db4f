return {
  name = "The first lantern",
  description = "I lit all the others from it, until the Thistle King carried it off. He holds court DOWN under the "
    .. "mushroom ring, behind a door that his steward keeps. Take friends, and read HELP DUNGEONS first.",
  giver = 10500,
  requires = "moths",
  min_level = 7,
  meant_for = { party = 2 },
  stages = {
    { id = "hill", objectives = { { id = "floor", visit = 10703 } } },
    { id = "court", objectives = { { id = "king", kill = 10703 } } },
  },
  thanks = "It came home before you did, and sat on my pole as if nothing had happened.",
  reward = { exp = 1400, gold = 150 },
}
