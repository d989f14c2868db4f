return {
  name = "Fit to travel",
  description = "I will not have it said that I sent you out unready. Take this old helmet and this potion, "
    .. "and show me that you know what shops are for.",
  giver = 10304,
  requires = "welcome",
  supplies = { 10317, 10320 },
  objectives = {
    { id = "candle", buy = 10305, text = "BUY a candle at the chandlery" },
    { id = "helmet", repair = 10317, text = "REPAIR the helmet at the smithy" },
    { id = "potion", use = 10320, text = "QUAFF the red potion" },
  },
  thanks = "Good. Come back and PRACTICE whenever you gain a level.",
  reward = { exp = 100, gold = 25 },
}
