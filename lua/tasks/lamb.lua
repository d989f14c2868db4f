return {
  name = "Ninety-nine",
  description = "There should be a hundred. She will be in the gully, beyond the high pasture. She always is.",
  giver = 10405,
  min_level = 2,
  objectives = { { id = "lamb", escort = 10406, from = 10417, to = 10415, text = "lead the lamb from the gully to the fold" } },
  thanks = "A hundred. Take my spare crook; you have earned it more than the dog has.",
  reward = { exp = 300, item = 10407 },
}
