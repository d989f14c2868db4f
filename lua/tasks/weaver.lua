return {
  name = "Bad neighbours",
  description = "I came here for peace, and what do I get? Howling on one side and rustling on the other.",
  giver = 10501,
  min_level = 6,
  objectives = {
    { id = "wolves", kill = 10513, count = 4 },
    { id = "weaver", kill = 10512 },
  },
  thanks = "How quiet it is. You will stay for a chat?",
  reward = { exp = 1200, item = { 10510, 10510 } },
}
