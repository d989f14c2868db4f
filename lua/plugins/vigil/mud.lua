-- The task library finds objectives/vigil.lua by itself, so there is nothing to run for each character.
myinfo = {
  name = "Vigil",
  author = "Moonkeep",
  description = "A kind of task objective: stay in a room for a while.",
  version = "1.0",
}
