-- What a mob has to say of tasks, to a character who talks to it.
local offers = require "task.offers"
local saved = require "task.saved"
local words = require "task.words"

local function begin_dialogue(vnum)
  for _, run in ipairs(require("task.runs").all()) do
    for _, goal in ipairs(run.goals) do
      if goal.listeners and goal.objective.talk and goal:has("talk", vnum) then
        return require("task.dialogue").begin(goal)
      end
    end
  end
end

return function(vnum)
  local business = next(saved.current) and require("task.runs").business_with(vnum)
  local name = words.capital(words.mob(vnum))
  if business == "talk" then
    if mud.position() ~= "standing" then return send("You must be standing for that.") end
    begin_dialogue(vnum)
  elseif business == "finish" then
    local hand_in = mud.button("Hand in", "task finish")
    send(name, "&D is waiting to hear from you. Type 'task finish' to hand the task in.", hand_in)
  elseif offers.has_any(vnum) then
    send(name, "&D has work for you. Type 'task accept' and a number to take it on.")
    task("available")
  elseif mud.catalogue("tasks", "giver " .. vnum, 1) then
    send(name, "&D has no more work for you just now.")
  end
end
