return {
  name = "Calling the moon",
  description = "When the moon is late, we ring for it at the shrine. It has never worked, but people like to see it done.",
  giver = 10400,
  requires = "letter",
  objectives = {
    -- areas/village.lua sends this event.
    { id = "bell", event = "shrine_bell", count = 3, text = "PULL the handbell at the shrine",
      attempt = { { go = 10425 }, { type = "pull handbell" } } },
  },
  thanks = "An answer, from the island? That is new. The lamplighter in the wood may know more.",
  reward = { exp = 250, gold = 20 },
}
