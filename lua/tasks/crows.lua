return {
  name = "The miller's tithe",
  description = "ONE SACK IN TEN, THEY TAKE! UP THE LADDER WITH YOU!",
  giver = 10402,
  min_level = 2,
  repeatable = "daily",
  objectives = { { id = "crows", kill = 10411, count = 5 } },
  thanks = "THERE WILL BE MORE TOMORROW!",
  reward = { exp = 250, gold = 40 },
}
