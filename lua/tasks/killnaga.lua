return {
  name = "Kill those naga",
  description = "Naga have crept into the cistern. Thin them out, and there is supper in it for you.",
  giver = 10338,
  objectives = {
    { id = "naga", kill = 10306, count = 5, text = "kill 5 naga" },
  },
  reward = { exp = 20, item = 21021 },
}
