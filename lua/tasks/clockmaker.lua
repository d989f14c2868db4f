return {
  name = "The last calculation",
  description = "Something on that island has been ticking louder every night. There is a light in the scholars' "
    .. "cells, upstairs. Find out who keeps it. You will need to UNLOCK the gate.",
  giver = 10407,
  receiver = 10600,
  requires = "toll",
  min_level = 7,
  stages = {
    { id = "ask", objectives = {
      { id = "ghost", talk = 10600, says = "I built the Regulator. I told it to make the model perfect.", choices = {
        { id = "why", text = "Why would it take the reflection?", says = "Brass makes a poor moon. It found a better.", back = true },
        { id = "how", text = "How do I stop it?", says = "Break its sentries, and shade your eyes." },
      } },
    } },
    { id = "prepare", objectives = {
      { id = "springs", collect = 10602, from = 10610, chance = 70, count = 3 },
      { id = "lens", wear = 10603, text = "WEAR a smoked lens from the workshop" },
    } },
  },
  thanks = "You are as ready as I can make you. I am so sorry about all this.",
  reward = { exp = 1800, gold = 80 },
}
