return {
  name = "Urgent, urgent, urgent",
  description = "The village must be told. Take this EAST over the causeway, and GIVE it to the reeve before the ink is dry.",
  giver = 10311,
  receiver = 10400,
  requires = "watch",
  time_limit = 15,
  supplies = 10332,
  objectives = { { id = "deliver", give = 10332, to = 10400 } },
  thanks = "She has noticed, then. We have had moths in the lanterns and wolves in the sulks for a month.",
  reward = { exp = 200, gold = 20 },
}
