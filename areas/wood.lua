-- The triggers of the wood; see docs/area-scripts.md.
local LAMPLIGHTER, HERMIT, CAPTAIN, OLD_WEAVER = 10500, 10501, 10517, 10512

mud.on_mob(LAMPLIGHTER, "random", { chance = 3 }, function(self)
  self:emote("counts the lamps, then the moths, and sighs at the ratio.")
end)

mud.on_mob(HERMIT, "greet", { chance = 50 }, function(self)
  self:say("I came out here to be alone. It is going very badly.")
end)

mud.on_mob(CAPTAIN, "attacked", function(self)
  self:say("This will be added to the toll.")
end)

mud.on_mob(OLD_WEAVER, "death", function(self)
  self:echo_nearby("All through the trees, threads that you had not noticed go slack.")
end)
