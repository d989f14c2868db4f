-- A kind of objective: { id = "lake", vigil = 10317, seconds = 10 } is done by staying in the room that long.
local timers = {}

local function stop(goal)
  if timers[goal.record] then timers[goal.record]:cancel() end
  timers[goal.record] = nil
end

local function restart(goal)
  stop(goal)
  if not goal:has("vigil", mud.room()) then return end
  send("You settle down to watch. Stay a while.")
  timers[goal.record] = mud.after(goal.objective.seconds, function() goal:add(1) end)
end

return {
  fields = { vigil = "rooms", seconds = "count" },
  required = { "seconds" },
  text = function(objective)
    return "keep watch for " .. objective.seconds .. " seconds at " .. mud.room_name(objective.vigil[1])
  end,
  start = restart,
  stop = stop,
  hooks = { entered_room = restart },
  attempt = function(objective)
    return { { go = objective.vigil }, { wait = objective.seconds + 1 } }
  end,
}
