-- The triggers of the keep; see docs/area-scripts.md.
local PORTER, BAKER, COOK, TERRIER, FOUNTAIN = 10300, 10301, 10310, 10312, 10301

local function welcome(self, actor)
  if actor.level > 1 or actor:tag("porter") then return end
  actor:set_tag("porter", "met", 600)
  self:echo_at(actor, "The porter looks up. 'New? Type &WTASK LIST&D, then &WTASK ACCEPT 1&D. It saves us both time.'")
end

mud.on_mob(PORTER, "login", welcome)

mud.on_mob(PORTER, "speech", { words = "help lost" }, function(self, actor)
  self:echo_at(actor, "The porter points without looking. 'TASK for what to do, WHEREIS for where, HELP for how.'")
end)

mud.on_mob(BAKER, "greet", { chance = 30 }, function(self)
  self:say("If you are not buying, you are in the way of someone who might.")
end)

mud.on_mob(COOK, "random", { chance = 3 }, function(self)
  self:emote("tastes the soup, and adds more of whatever was nearest.")
end)

mud.on_mob(TERRIER, "social", { aimed = true }, function(self)
  self:emote("accepts this as no more than its due.")
end)

mud.on_object(FOUNTAIN, "examine", function(self, actor)
  self:echo_at(actor, "Someone has thrown in a button, and presumably got a smaller wish.")
end)
