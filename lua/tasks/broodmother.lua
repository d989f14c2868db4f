return {
  name = "Where they come from",
  description = "The cistern is full again, so something is laying them. Follow the inflow to its spring. "
    .. "Take a friend if you have one: a kill counts for the whole GROUP.",
  giver = 10338,
  requires = "killnaga",
  min_level = 3,
  objectives = { { id = "mother", kill = 10309 } },
  thanks = "That is one list that I can throw away. The cook has made you something from the leavings.",
  reward = { exp = 300, item = 10331 },
}
