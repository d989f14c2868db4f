return {
  name = "Two moons",
  description = "It is up the ladder, under the dome. When it is hurt it will try to wind itself up again, so keep "
    .. "at it, and take potions or a friend. "
    .. "Then carry the reflection to the shrine by the causeway, and tell the astronomer.",
  giver = 10600,
  receiver = 10311,
  requires = "clockmaker",
  min_level = 8,
  stages = {
    { id = "free", objectives = { { id = "reflection", collect = 10607, from = 10620 } } },
    { id = "return", text = "The mirror on the roof is the quick way home.", objectives = {
      { id = "shrine", drop = 10607, room = 10425, text = "DROP the reflection at the shrine" },
    } },
  },
  accept = function()
    if mud.wearingvnum(10603) then return true end
    send("The ghost shakes his head. 'Not without the smoked lens. WEAR it, and ask me again.'")
    return false
  end,
  complete = function()
    mud.msg_game("&WThere are two moons tonight, thanks to " .. mud.char_name() .. ".")
  end,
  thanks = "One up and one down. You have no idea how restful that is.",
  reward = { exp = 3000, gold = 300, item = 10333 },
}
