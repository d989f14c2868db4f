return {
  name = "The cook's spoon",
  description = "They have had my turnips and they have had my ale, and now their king has my silver spoon. "
    .. "Go DOWN, and do not be merciful.",
  giver = 10310,
  stages = {
    { id = "subjects", objectives = { { id = "rats", kill = 10307, count = 4 } } },
    { id = "king", text = "The way to the king is clear. REST first, if you are hurt.", objectives = {
      { id = "spoon", collect = 10330, from = 10308 },
    } },
  },
  thanks = "My spoon! I shall boil it for a week.",
  reward = { exp = 200, gold = 30, item = 10304 },
}
