return {
  name = "The toll",
  description = "The bandit captain wears the key to the island. How you come by it is your affair.",
  giver = 10500,
  requires = "moths",
  min_level = 6,
  stages = {
    { id = "parley", objectives = {
      { id = "captain", talk = 10517, says = "The key? Everything here has a price, $c.", choices = {
        { id = "price", text = "What is the price?", says = "Sixty in gold. I have a spare.", choices = {
          { id = "pay", text = "Done.", says = "A pleasure. GIVE me the coins.", next = "paid" },
          { id = "haggle", text = "Thirty.", says = "Sixty.", back = true },
        } },
        { id = "threaten", text = "I had thought of just taking it.", says = "They all do.", next = "fought" },
      } },
    } },
    { id = "paid", next = "end", receiver = 10517, thanks = "Mind the clockwork. It took two of my best.",
      objectives = { { id = "gold", bribe = 10517, count = 60 } } },
    { id = "fought", thanks = "The road is free, then. I found her spare key in the ditch last week; take that too.",
      reward = { exp = 1400, gold = 100, item = 10550 },
      objectives = { { id = "duel", kill = 10517 } } },
  },
  reward = { exp = 1000, item = 10550 },
}
