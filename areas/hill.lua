-- One script serves every copy of the hill. In a trigger, a vnum means that copy's room; see docs/instances.md.
local KING, DANCING_FLOOR = 10703, 10703

mud.on_mob(KING, "greet", function(self)
  if self:tag("has greeted") then return end
  self:set_tag("has greeted", true, 30)
  self:say("More guests! Nobody leaves until it gets dark.")
end)

mud.on_mob(KING, "death", function(self)
  self:echo("The flame slips out of the lantern and away up the stair, towards the wood.")
  -- Without the plug-in there is one hill for all, which would stay dim after its king came back.
  if not self.instance then return end
  local hall = self:here()
  hall.name = "The Hall at Dusk"
  hall.description = "The lantern over the throne is empty. Everything has its shadow back, and looks glad of it."
  mud.get_room(DANCING_FLOOR):echo("The music runs down, and somebody yawns.")
end)
