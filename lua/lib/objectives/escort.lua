-- Each character escorts a copy of their own, which leaves the game with them and comes back where it was.
local function name_of(goal)
  local words = require "task.words"
  return words.capital(words.mob(goal.objective.escort))
end

local function note_room(goal, room)
  goal.record.room = room
  if goal:has("to", room) and mud.room() == room then goal:set(1) end
end

local function meet(goal)
  local objective, record, room = goal.objective, goal.record, mud.room()
  if goal.ward and goal.ward.exists then
    -- One that was left behind takes up following again.
    if goal.ward.room == room then note_room(goal, room) end
    return
  end
  local waits_in = record.room and mud.room_name(record.room) and record.room or objective.from
  if waits_in and waits_in ~= room then return end
  goal.ward = mud.summon_follower(objective.escort)
  -- From now on there is no need to go back for it, which is what `whereis` reads from this.
  record.visited = objective.from and { [objective.from] = true }
  send("&Y", name_of(goal), "&Y is ready to follow you.&D")
  note_room(goal, room)
end

return {
  fields = { escort = "made_mob", to = "rooms", from = "room" },
  required = { "to" },
  check = function(objective)
    return objective.count > 1 and "an escort takes place once, so it can have no count"
  end,
  text = function(objective)
    local words = require "task.words"
    return "lead " .. words.mob(objective.escort) .. " to " .. words.room(objective.to)
  end,
  start = meet,
  stop = function(goal)
    if goal.ward and goal.ward.exists then mud.purgemob(goal.ward, true) end
  end,
  hooks = {
    entered_room = meet,
    follower_arrived = function(goal, follower)
      if follower == goal.ward then note_room(goal, follower.room) end
    end,
    follower_dying = function(goal, follower)
      if follower ~= goal.ward then return end
      goal.ward = nil
      goal:fail(name_of(goal) .. "&R has died.")
    end,
  },
  attempt = function(objective)
    local arrive = { go = objective.to }
    return objective.from and { { go = { objective.from } }, arrive } or { arrive }
  end,
}
