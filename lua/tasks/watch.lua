-- "vigil" is not built in: it comes from the plug-in of that name.
return {
  name = "A second pair of eyes",
  description = "Either the lake is wrong or I am. Stand on the battlements for a while, and tell me what you see.",
  giver = 10311,
  stages = {
    { id = "watch", objectives = {
      { id = "lake", vigil = 10317, seconds = 10, done = "The moon hangs over the lake. In the water there is nothing at all." },
    } },
    { id = "tell", objectives = {
      { id = "report", talk = 10311, says = "Well? What did you see?", choices = {
        { id = "ask", text = "What should I have seen?", says = "Two moons, $n. One up and one down.", back = true },
        { id = "nothing", text = "The moon has no reflection.", says = "Then I am not mad. How disappointing." },
      } },
    } },
  },
  reward = { exp = 120 },
}
